import type { StepOf } from "@samebits/core";
import { EMITTED_KERNEL } from "../map/emit.ts";
import { FAULTS_ADDRESS, FIRST_INDEX, frameLayout, LANES_IN_USE, LAST_ROW } from "../map/frame.ts";
import type { ReadyFunction } from "../map/functions.ts";
import { GROUP_ROWS } from "../map/routine.ts";
import type { Run } from "../run.ts";
import { addressOf, type Loop, parallel, rowBytes } from "../work.ts";

type MapStep = StepOf<"map">;

/** Returns the frame's address. */
function stageFrame(step: MapStep, run: Run, rows: number): number {
  const { expression, inputs, tables, outputs, constants } = step;
  const layout = frameLayout(expression);
  const frame = run.scratch(4 * (layout.constants + constants.length));
  const { words } = run.heap;
  const first = frame >>> 2;
  words[first + FAULTS_ADDRESS] = run.faults;
  words[first + FIRST_INDEX] = step.firstRow;
  words[first + LAST_ROW] = rows - 1;
  words[first + LANES_IN_USE] = GROUP_ROWS;
  for (let i = 0; i < inputs.length; i++) {
    const { array, stride, offset } = inputs[i];
    const { bytes } = expression.inputs[i].element;
    words[first + layout.inputs + i] = addressOf(array) + offset * bytes;
    words[first + layout.strides + i] = stride * bytes;
  }
  for (let i = 0; i < tables.length; i++) words[first + layout.tables + i] = addressOf(tables[i]);
  for (let i = 0; i < outputs.length; i++) words[first + layout.outputs + i] = addressOf(outputs[i]);
  words.set(constants, first + layout.constants);
  return frame;
}

function loopOf({ code, shareGroups: share }: ReadyFunction, run: Run, frame: number, total: number): Loop {
  if ("module" in code) return { library: code, kernel: EMITTED_KERNEL, total, share, args: [frame], parallel: true };
  const { words, setupLength, loopLength, blockGroups } = code;
  const listing = run.scratch(words.byteLength);
  run.heap.words.set(words, listing >>> 2);
  return parallel("interpretMap", total, share, frame, listing, setupLength, loopLength, blockGroups);
}

/** A routine writes whole groups, so the rows after the last of those go through scratch. */
function mapLastRows({ expression, outputs }: MapStep, run: Run, frame: number, loop: Loop, rows: number): void {
  const { library, kernel, total: group, args } = loop;
  const addresses = frame + 4 * frameLayout(expression).outputs;
  const spares = outputs.map((output, i) => {
    const spare = run.scratch(GROUP_ROWS * rowBytes(output));
    run.setWord(addresses + 4 * i, spare - group * GROUP_ROWS * rowBytes(output));
    return spare;
  });
  run.setWord(frame + 4 * LANES_IN_USE, rows);
  (library ?? run.builtIn).exports[kernel](group, group + 1, run.workspace, ...args);
  run.setWord(frame + 4 * LANES_IN_USE, GROUP_ROWS);
  for (const [i, output] of outputs.entries()) {
    const target = addressOf(output) + group * GROUP_ROWS * rowBytes(output);
    run.kernels.copy(0, rows * rowBytes(output), 0, target, spares[i]);
    run.setWord(addresses + 4 * i, addressOf(output));
  }
}

export function map(step: MapStep, run: Run): Loop | undefined {
  const rows = run.used(step.outputs[0]);
  if (rows === 0) return undefined;
  const ready = run.functions.get(step);
  run.hold(ready);
  const frame = stageFrame(step, run, rows);
  const loop = loopOf(ready, run, frame, Math.floor(rows / GROUP_ROWS));
  if (rows % GROUP_ROWS > 0) mapLastRows(step, run, frame, loop, rows % GROUP_ROWS);
  return loop;
}
