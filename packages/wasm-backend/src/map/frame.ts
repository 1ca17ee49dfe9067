// The frame holds the words that a routine takes as data. These are their places.
import type { Expression } from "@samebits/core";

export const FAULTS_ADDRESS = 0;
/** What `index` gives in the first row. */
export const FIRST_INDEX = 1;
export const LAST_ROW = 2;
/** All four, but in a last group that is not full. */
export const LANES_IN_USE = 3;

/** Where each list starts. */
export interface FrameLayout {
  /** The address of each input's first row. */
  readonly inputs: number;
  /** In bytes, for each input. */
  readonly strides: number;
  readonly tables: number;
  readonly outputs: number;
  /** The step's, which end the frame. */
  readonly constants: number;
}

export function frameLayout(expression: Expression): FrameLayout {
  const inputs = LANES_IN_USE + 1;
  const strides = inputs + expression.inputs.length;
  const tables = strides + expression.inputs.length;
  const outputs = tables + expression.tables.length;
  return { inputs, strides, tables, outputs, constants: outputs + expression.outputs.length };
}
