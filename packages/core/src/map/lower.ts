// Turns a tape into an expression, once for each function.
import { refusal } from "../checks.ts";
import { ELEMENTS, type Element } from "../elements.ts";
import { FAULT } from "../faults.ts";
import { convertTo, fromHalf, isFloat, toHalf, toIndex } from "./conversions.ts";
import { Expression, type ExpressionNode, MAX_NODES, type NumberType } from "./expression.ts";
import {
  and,
  bitcast,
  canonical,
  convert,
  describeNode,
  eq,
  Graph,
  lt,
  min,
  not,
  or,
  select,
  type Term,
} from "./graph.ts";
import { METHODS } from "./methods.ts";
import type { Entry, Tape } from "./tape.ts";

export interface Lowered {
  readonly expression: Expression;
  readonly workload: string;
  /** The tape's slot for each of the expression's inputs and tables. */
  readonly inputSlots: readonly number[];
  readonly tableSlots: readonly number[];
}

const FAULT_KINDS = ["table", "division"] as const;

/** For each kind of fault, the bool that is true where a value has it; or nothing, if it never does. */
type Faults = { readonly [Kind in (typeof FAULT_KINDS)[number]]?: Term | undefined };

interface Result {
  readonly term: Term;
  /** Whether a NaN's bits are still to be made canonical. */
  readonly loose?: boolean | undefined;
  /** The bits of the f16 that it equals, if it was made from them. */
  readonly half?: Term;
  readonly faults?: Faults;
}

/** Engines see an f16 only as its bits. */
export function storedAs(element: Element): Element {
  return element.type === "f16" ? ELEMENTS.u16 : element;
}

function read(type: Entry["type"], load: (type: NumberType) => Term): Result {
  return { term: type === "f16" ? fromHalf(load("u32")) : load(type as NumberType) };
}

function written(result: Result, element: Element): Term {
  if (element.type === "f16") return bitcast(result.half ?? toHalf(result.term), "u32");
  return result.term.type === "bool" ? convert(result.term, "u32") : exact(result);
}

function exact({ term, loose }: Result): Term {
  return loose ? canonical(term) : term;
}

function either(a: Term | undefined, b: Term | undefined): Term | undefined {
  return a && b && a !== b ? or(a, b) : (a ?? b);
}

function unite(results: readonly Result[]): Faults {
  const [table, division] = FAULT_KINDS.map((kind) => results.map(({ faults }) => faults?.[kind]).reduce(either));
  return { table, division };
}

/** A quotient by zero differs between backends, so a table fault that depends on one does not count. */
function unlessDivided(table: Term | undefined, { division }: Faults = {}): Term | undefined {
  return table && division ? and(table, not(division)) : table;
}

/** Only the value that is chosen brings its faults along. */
function lowerSelect(condition: Result, ifTrue: Result, ifFalse: Result): Result {
  const [table, division] = FAULT_KINDS.map((kind) => {
    const [a, b] = [ifTrue.faults?.[kind], ifFalse.faults?.[kind]];
    const chosen = a === b ? a : either(a && and(condition.term, a), b && and(not(condition.term), b));
    return either(condition.faults?.[kind], kind === "table" ? unlessDivided(chosen, condition.faults) : chosen);
  });
  // A constant NaN is canonical already, so it is safe to make it so again later.
  const mayWait = [ifTrue, ifFalse].every(({ term, loose }) => loose || term.op === "constant");
  const [a, b] = [ifTrue, ifFalse].map((result) => (mayWait ? result.term : exact(result)));
  return {
    term: select(condition.term, a, b),
    loose: mayWait && (ifTrue.loose || ifFalse.loose),
    faults: { table, division },
  };
}

/** The result's `faults` are the entry's own, without those of its arguments. */
function lowerAction(graph: Graph, { action, type, slot, column }: Entry, args: readonly Result[]): Result {
  const terms = args.map(({ term }) => term);
  const numberType = type as NumberType;
  switch (action) {
    case "index":
    case "input":
      return read(type, (loaded) => graph.add(action, loaded, [], { slot, column }));
    case "constant":
      if (type === "bool") return { term: lt(0, graph.add("constant", "u32", [], { slot })) };
      return { term: graph.add("constant", numberType, [], { slot }) };
    case "atInRange":
      return read(type, (loaded) => graph.add("lookup", loaded, terms, { slot }));
    case "atInEmpty":
      return { ...read(type, (loaded) => graph.literal(loaded, 0)), faults: { table: eq(graph.literal("u32", 0), 0) } };
    case "at": {
      const [index, last] = [toIndex(terms[0]), terms[1]];
      return {
        ...read(type, (loaded) => graph.add("lookup", loaded, [min(index, last)], { slot })),
        faults: { table: lt(last, index) },
      };
    }
    case "to": {
      if (type === "f16") {
        const half = toHalf(terms[0]);
        return { term: fromHalf(half), half };
      }
      const term = convertTo(terms[0], ELEMENTS[numberType]);
      return { term, loose: term === terms[0] ? args[0].loose : isFloat(term) && isFloat(terms[0]) };
    }
    case "bitsAs":
      return { term: bitcast(exact(args[0]), numberType) };
    default: {
      const { lower, makesNaN, divides } = METHODS[action];
      const term = lower(...terms);
      if (isFloat(term)) return { term, loose: makesNaN };
      return { term, faults: { division: divides ? eq(terms[1], 0) : undefined } };
    }
  }
}

function lowerEntry(graph: Graph, entry: Entry, args: readonly Result[]): Result {
  if (entry.action === "select") return lowerSelect(args[0], args[1], args[2]);
  const result = lowerAction(graph, entry, args);
  const own = { ...result.faults, table: unlessDivided(result.faults?.table, args[0]?.faults) };
  return { ...result, faults: unite([...args, { ...result, faults: own }]) };
}

/** Numbers things from 0, in the order in which they first appear. */
function numbering(things: readonly number[]): Map<number, number> {
  return new Map([...new Set(things)].map((thing, number) => [thing, number]));
}

/** Each with the most nodes that its functions work out for a byte in or out. */
const WORK_CLASSES = [
  ["light", 1],
  ["medium", 4],
  ["heavy", 16],
  ["very heavy", 128],
] as const;

/** Functions that do about as much work for each byte share their timings in a router, so that there are few names. */
function workloadOf({ nodes, inputs, outputs }: Expression): string {
  let rowBytes = 0;
  for (const { element, width } of inputs) rowBytes += width * element.bytes;
  for (const { element, columns } of outputs) rowBytes += columns.length * element.bytes;
  const nodesPerByte = nodes.filter(({ uniform }) => !uniform).length / rowBytes;
  const bits = nodes.some(({ type }) => type.endsWith("64")) ? 64 : 32;
  return `map/${bits}/${WORK_CLASSES.find(([, most]) => nodesPerByte <= most)?.[0] ?? "huge"}`;
}

function lowerTape(tape: Tape): Lowered {
  const graph = new Graph();
  const results: Result[] = [];
  for (const entry of tape.entries) {
    const args = entry.args.map((position) => results[position]);
    results.push(lowerEntry(graph, entry, args));
  }

  const returned = tape.outputs.map(({ columns }) => columns.map((position) => results[position]));
  const stored = returned.map((row, i) => row.map((result) => written(result, tape.outputs[i].element)));
  const conditions = unite(returned.flat());
  const raised = FAULT_KINDS.filter((kind) => conditions[kind]);

  const terms = graph.neededBy([...stored.flat(), ...raised.map((kind) => conditions[kind] as Term)]);
  if (terms.length + stored.flat().length > MAX_NODES) {
    throw refusal(`fn: got operations that take more than ${MAX_NODES} instructions; split it into several calls`);
  }
  const positions = numbering(terms.map(({ position }) => position));
  const renumber = (position: number): number => positions.get(position) as number;
  const [inputSlots, tableSlots] = ["input", "lookup"].map((source) =>
    numbering(terms.filter(({ op }) => op === source).map(({ slot }) => slot)),
  );
  const nodes = terms.map(({ op, type, args, uniform, slot, column, bits }): ExpressionNode => {
    const slots = op === "input" ? inputSlots : op === "lookup" ? tableSlots : undefined;
    return { op, type, args: args.map(renumber), uniform, slot: slots?.get(slot) ?? slot, column, bits };
  });

  const inputs = [...inputSlots.keys()].map((slot) => ({
    ...tape.inputs[slot],
    element: storedAs(tape.inputs[slot].element),
  }));
  const tables = [...tableSlots.keys()].map((slot) => storedAs(tape.tables[slot]));
  const outputs = tape.outputs.map(({ element }, i) => ({
    element: storedAs(ELEMENTS[element.type]),
    columns: stored[i].map(({ position }) => renumber(position)),
  }));
  const faults = raised.map((kind) => ({
    fault: FAULT[kind],
    condition: renumber((conditions[kind] as Term).position),
  }));
  const key = [
    ...nodes.map(describeNode),
    ...inputs.map(({ element, width }) => `in ${element.type} ${width}`),
    ...tables.map(({ type }) => `table ${type}`),
    ...outputs.map(({ element, columns }) => `out ${element.type} ${columns}`),
    ...faults.map(({ fault, condition }) => `fault ${fault} ${condition}`),
  ].join(";");
  const expression = new Expression({ key, nodes, inputs, tables, outputs, faults });
  return {
    expression,
    workload: workloadOf(expression),
    inputSlots: [...inputSlots.keys()],
    tableSlots: [...tableSlots.keys()],
  };
}

/** How much is remembered, in characters of signatures and keys. It holds thousands of everyday functions. */
const CACHE_CHARACTERS = 2 ** 21;
const cache = new Map<string, Lowered>();
let cachedCharacters = 0;

export function lower(tape: Tape): Lowered {
  const signature = tape.signature();
  let lowered = cache.get(signature);
  if (lowered) return lowered;
  if (cachedCharacters > CACHE_CHARACTERS) {
    cache.clear();
    cachedCharacters = 0;
  }
  lowered = lowerTape(tape);
  cache.set(signature, lowered);
  cachedCharacters += signature.length + lowered.expression.key.length;
  return lowered;
}
