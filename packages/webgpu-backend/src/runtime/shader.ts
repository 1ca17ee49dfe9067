// Assembles a kernel's WGSL from its files, its constants and its bindings.
import { type Binding, declareAccessors, declareBinding, type Reach } from "./bindings.ts";
import entry from "./entry.wgsl";

export type Constants = Readonly<Record<string, number | boolean>>;

export interface ShaderShape {
  readonly sources: readonly string[];
  readonly constants: Constants;
  /** The u32 fields of `params`, in order. */
  readonly params: readonly string[];
  readonly bindings: readonly Binding[];
  readonly reaches: readonly Reach[];
}

const UNROLLED_LOOP = /@unroll for \(var (\w+) = 0u; \1 < (\w+); \1\+\+\) \{/;

/**
 * Expands `@unroll for (var k = 0u; k < N; k++) { … }`, where N is a literal or one of the host's constants. WGSL has
 * no such attribute, and an array stays in registers only if every index into it is a constant.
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

export function assemble({ sources, constants, params, bindings, reaches }: ShaderShape): string {
  return [
    ...Object.entries(constants).map(
      ([name, value]) => `const ${name} = ${value}${typeof value === "number" ? "u" : ""};`,
    ),
    `struct Params { ${params.map((name) => `${name}: u32`).join(", ")} }`,
    "@group(0) @binding(0) var<uniform> params: Params;",
    ...bindings.map(declareBinding),
    ...reaches.map((reach) => declareAccessors(reach, bindings[reach.binding]?.cell)),
    entry,
    ...sources.map((source) => unroll(source, constants)),
  ].join("\n");
}
