// Writes a routine as the words that the interpreter in assembly/map.ts reads.
import { MAP_INSTRUCTION_WORDS } from "../../assembly/shared.ts";
import { MAP_BLOCK_GROUPS, MAP_REGISTER_BYTES } from "../tuning.ts";
import type { Routine } from "./routine.ts";

export interface Listing {
  readonly words: Uint32Array;
  /** Instructions in the setup, and in the loop that follows it. */
  readonly setupLength: number;
  readonly loopLength: number;
  /** How many groups each instruction does at once. */
  readonly blockGroups: number;
}

/** Each of the 10,000 operations that a function may have keeps only a few registers alive, so all fit a workspace. */
export function listingOf({ setup, loop, registers }: Routine): Listing {
  const blockGroups = Math.min(Math.ceil(MAP_REGISTER_BYTES / (16 * registers)), MAP_BLOCK_GROUPS);
  const words = new Uint32Array(MAP_INSTRUCTION_WORDS * (setup.length + loop.length));
  for (const [i, vector] of [...setup, ...loop].entries()) {
    const places = [vector, ...vector.args].map(({ register }) => 16 * blockGroups * register);
    words.set([vector.op, ...places, ...vector.numbers], MAP_INSTRUCTION_WORDS * i);
  }
  return { words, setupLength: setup.length, loopLength: loop.length, blockGroups };
}
