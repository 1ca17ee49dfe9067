import type { Operation } from "../backend.ts";
import type { Arguments } from "../call.ts";
import type { Random } from "../random.ts";

/** Each tier includes those before it. */
export type Tier = "quick" | "standard" | "large";

/** One call that a backend must get right. */
export interface Case {
  /** The operation that it calls. */
  readonly operation: Operation;
  /** Unique among that operation's cases. */
  readonly name: string;
  /** The first tier that has it. */
  readonly tier: Tier;
  /** The call must be refused: for an argument, or for data, which in resident arrays only a kernel can see. */
  readonly refusal?: "argument" | "data";
  /** Made in every calling style, where other cases take turns. */
  readonly everyStyle?: boolean;
  /** Makes its arguments. */
  args(random: Random): readonly unknown[];
}

/** A sound call whose largest array has about `words` words. Tests and benchmarks use it to cover every operation. */
export type Typical<Op extends Operation> = (random: Random, words: number) => Arguments[Op];

/** The sizes of subgroups, workgroups and tiles that kernels are likely to use. */
const TILE_SIZES = [32, 64, 128, 256, 512, 1024, 2048, 3072, 4096, 5120, 6144, 7680, 8192, 16384];
/** Nothing, less than a vector of four, and one element to each side of every tile size. */
const BORDER_LENGTHS = [0, 1, 2, 3, ...TILE_SIZES.flatMap((size) => [size - 1, size, size + 1])];
const QUICK_LENGTHS = [0, 1, 257, 8193];

/** A prime: several tiles of most kernels, and a partial one. */
export const SEVERAL_TILES = 9001;
/** A prime within one tile of most kernels, for the many combinations of options. */
export const FEW = 701;
/** Past 2^16 elements and 256 KiB, where 16-bit counters overflow and WASM starts threads. */
export const THREADED = 70_001;
/** Past 2^20, where the WASM sort changes method. */
export const MILLION = 2 ** 20 + 3;
/** Past 2^22: more tiles than one workgroup scans at once, and large tiles on a GPU. */
export const MILLIONS = 2 ** 22 + 2 ** 18 + 1;

/** Collects the cases of one operation. */
export class CaseList<Op extends Operation> {
  readonly cases: Case[] = [];
  private readonly operation: Op;

  constructor(operation: Op) {
    this.operation = operation;
  }

  add(name: string, args: (random: Random) => Arguments[Op], tier: Tier = "standard"): void {
    this.cases.push({ operation: this.operation, name, tier, args });
  }

  /** A case that every tier runs, in every style. */
  essential(name: string, args: (random: Random) => Arguments[Op]): void {
    this.cases.push({ operation: this.operation, name, tier: "quick", everyStyle: true, args });
  }

  /** A case for each length from `least` on at which a tile begins or ends. */
  sweep(name: string, args: (random: Random, length: number) => Arguments[Op], least = 0): void {
    for (const length of BORDER_LENGTHS.filter((length) => length >= least)) {
      const tier = QUICK_LENGTHS.includes(length) ? "quick" : "standard";
      const everyStyle = length === least;
      const { operation } = this;
      this.cases.push({ operation, name: `${name}, length ${length}`, tier, everyStyle, args: (r) => args(r, length) });
    }
  }

  /** A case for each of these lengths; from a million on, only in the large tier. */
  sizes(name: string, lengths: readonly number[], args: (random: Random, length: number) => Arguments[Op]): void {
    for (const length of lengths) {
      this.add(`${name}, length ${length}`, (random) => args(random, length), length >= MILLION ? "large" : "standard");
    }
  }

  /** Cases whose arguments are wrong, and so need not be of the right types. */
  refuses(calls: Record<string, readonly unknown[]>): void {
    for (const [what, args] of Object.entries(calls)) {
      const name = `refuses ${what}`;
      this.cases.push({ operation: this.operation, name, tier: "quick", refusal: "argument", args: () => args });
    }
  }

  /** Cases whose data is faulty. Those of the large tier take turns at the calling styles. */
  faults(what: string, args: (random: Random) => Arguments[Op], tier: Tier = "standard"): void {
    const name = `refuses ${what}`;
    this.cases.push({ operation: this.operation, name, tier, refusal: "data", everyStyle: tier !== "large", args });
  }
}
