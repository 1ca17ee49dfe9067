// Assembles a kernel's WGSL from its shader, what that imports, its constants and its arrays' accessors.
//
// Shader files are WGSL with three additions:
//
//   #import "./other.wgsl"   brings in that file, once however often it is named
//   #import item             brings in whichever shader the dispatch plugs in as `item`
//   @unroll for (…) { … }    see `unroll`
//
// Their code arrives minified. A name that they declare is shortened, unless this package's TypeScript mentions it or
// it ends in a type, as `add_f64` does.
import { FAULT, FAULT_ROWS } from "@samebits/core";
import { type Accessor, type Cell, declareAccessors } from "./accessors.ts";
import entry from "./entry.wgsl";

/** A .wgsl file as it is imported, or generated code in the same form. */
export interface Shader {
  readonly name: string;
  readonly imports: readonly Shader[];
  /** The names of the imports that each dispatch chooses. */
  readonly plugs: readonly string[];
  readonly code: string;
  /** Set if it was made from a user's function. There is no end of those, so nothing may remember them all. */
  readonly generated?: boolean;
}

export type Constants = Readonly<Record<string, number | boolean>>;

/** All that a pipeline depends on. */
export interface ShaderShape {
  /** The dispatch's shader, then everything that it imports. */
  readonly shaders: readonly Shader[];
  readonly constants: Constants;
  /** The u32 fields of `params`, in order. */
  readonly params: readonly string[];
  readonly bindings: readonly { readonly writable: boolean; readonly cell: Cell }[];
  readonly accessors: readonly Accessor[];
}

/** A shader, then everything that it imports. */
export function withImports(shader: Shader, plugs: Readonly<Record<string, Shader>> = {}): Shader[] {
  const found = new Set([shader]);
  // A set's iterator also visits what is added on the way.
  for (const importer of found) {
    for (const imported of importer.imports) found.add(imported);
    for (const name of importer.plugs) {
      if (!plugs[name]) throw new Error(`${importer.name} imports "${name}", which its dispatch does not plug in`);
      found.add(plugs[name]);
    }
  }
  return [...found];
}

const codeIds = new Map<string, number>();

/** Equal keys mean equal code. It is much cheaper than `assemble`. */
export function keyOf({ shaders, constants, params, bindings, accessors }: ShaderShape): string {
  let key = `${params}`;
  for (const { code, generated } of shaders) {
    if (!generated && !codeIds.has(code)) codeIds.set(code, codeIds.size);
    key += ` ${generated ? code : codeIds.get(code)}`;
  }
  for (const name in constants) key += ` ${name}=${constants[name]}`;
  for (const { writable, cell } of bindings) key += ` ${writable}${cell}`;
  for (const { bits, signed, binding, skew } of accessors) key += ` ${bits},${signed},${binding},${skew}`;
  return key;
}

const UNROLLED_LOOP = /@unroll for\(var (\w+)=0u;\1<(\w+);\1\+\+\)\{/;

/**
 * Expands `@unroll for (var k = 0u; k < N; k++) { … }`, where N is a literal or one of the dispatch's constants. WGSL
 * has no such attribute, and an array stays in registers only if every index into it is a constant.
 */
function unroll(source: string, constants: Constants): string {
  const loop = UNROLLED_LOOP.exec(source);
  if (!loop) return source;
  const [header, counter, bound] = loop;
  const start = loop.index + header.length;
  let end = start;
  for (let depth = 1; depth > 0; end++) depth += Number(source[end] === "{") - Number(source[end] === "}");
  const body = unroll(source.slice(start, end), constants);
  const length = Number(constants[bound] ?? Number.parseInt(bound, 10));
  const copies = Array.from({ length }, (_, i) => `{ const ${counter} = ${i}u;${body}`);
  return source.slice(0, loop.index) + copies.join("\n") + unroll(source.slice(end), constants);
}

const ALIAS = /\balias (\w+)=([^;]+);/;

/** Writes out the type that each `alias` stands for. Safari and naga compile some uses of aliases wrongly. */
function expandAliases(source: string): string {
  const alias = ALIAS.exec(source);
  if (!alias) return source;
  const [declaration, name, type] = alias;
  return expandAliases(source.replace(declaration, "").replace(new RegExp(`\\b${name}\\b`, "g"), type));
}

/** Puts before `code` those of the declarations that it uses, directly or through a later one. */
function declareUsed(declarations: readonly string[], code: string): string {
  // A field keeps its dot, so that it is not taken for a declaration of the same name.
  const namesIn = (text: string): string[] => text.match(/\.?\w+/g) ?? [];
  const used = new Set(namesIn(code));
  const kept: string[] = [];
  for (const declaration of declarations.toReversed()) {
    const [_keyword, name, ...mentioned] = namesIn(declaration);
    if (!used.has(name)) continue;
    kept.unshift(declaration);
    for (const other of mentioned) used.add(other);
  }
  return [...kept, code].join("\n");
}

export function assemble({ shaders, constants, params, bindings, accessors }: ShaderShape): string {
  const code = [entry, ...shaders].map((shader) => unroll(shader.code, constants)).join("\n");
  const offered = [
    ...Object.entries({ ...FAULT, rows: FAULT_ROWS }).map(
      ([name, word]) => `const FAULT_${name.toUpperCase()} = ${word}u;`,
    ),
    ...Object.entries(constants).map(
      ([name, value]) => `const ${name} = ${value}${typeof value === "number" ? "u" : ""};`,
    ),
    ...accessors.flatMap((accessor) => declareAccessors(accessor, bindings[accessor.binding]?.cell)),
  ];
  return [
    `struct Params { ${params.map((name) => `${name}: u32`).join(", ")} }`,
    "@group(0) @binding(0) var<uniform> params: Params;",
    ...bindings.map(({ writable, cell }, i) => {
      return `@group(0) @binding(${i + 1}) var<storage, ${writable ? "read_write" : "read"}> memory${i}: array<${cell}>;`;
    }),
    declareUsed(offered, expandAliases(code)),
  ].join("\n");
}
