// Interprets a routine of `map`. Each instruction does a block of groups, between registers in the workspace.
import { MAP_CONSTANT, MAP_GROUP, MAP_INSTRUCTION_WORDS, MAP_LOAD, MAP_PRIMITIVE, MAP_STORE, MAP_WORD } from "./shared";

const INSTRUCTION_BYTES: usize = 4 * MAP_INSTRUCTION_WORDS;

/** Applies a primitive to `bytes` of each register. The build makes this function from src/map/primitives.ts. */
declare function applyPrimitive(primitive: u32, bytes: usize, result: usize, a: usize, b: usize, c: usize): void;

function field(instruction: usize, place: u32): u32 {
  return load<u32>(instruction + 4 * place);
}

function fill(result: usize, bytes: usize, value: v128): void {
  for (let i: usize = 0; i < bytes; i += 16) v128.store(result + i, value);
}

/** `numbers` points to the stream and the offset. */
function addressIn(frame: usize, numbers: usize, group: u32): usize {
  return field(frame, field(numbers, 0)) + group * field(numbers, 1) + field(numbers, 2);
}

function loadGroups(result: usize, bytes: usize, source: usize, step: usize): void {
  for (let i: usize = 0; i < bytes; i += 16, source += step) v128.store(result + i, v128.load(source));
}

function storeGroups(values: usize, bytes: usize, target: usize, step: usize, storeBytes: u32): void {
  for (let i: usize = 0; i < bytes; i += 16, target += step) {
    if (storeBytes === 16) v128.store(target, v128.load(values + i));
    else if (storeBytes === 8) store<u64>(target, load<u64>(values + i));
    else store<u32>(target, load<u32>(values + i));
  }
}

function runBlock(first: usize, end: usize, frame: usize, registers: usize, group: u32, groups: u32): void {
  const bytes: usize = 16 * groups;
  for (let instruction = first; instruction < end; instruction += INSTRUCTION_BYTES) {
    const op = field(instruction, 0);
    const result = registers + field(instruction, 1);
    const rest = instruction + 8;
    const a = registers + field(rest, 0);
    if (op >= <u32>MAP_PRIMITIVE) {
      applyPrimitive(op - MAP_PRIMITIVE, bytes, result, a, registers + field(rest, 1), registers + field(rest, 2));
    } else if (op === MAP_LOAD) {
      loadGroups(result, bytes, addressIn(frame, rest, group), field(rest, 1));
    } else if (op === MAP_STORE) {
      storeGroups(a, bytes, addressIn(frame, rest + 4, group), field(rest, 2), field(rest, 4));
    } else if (op === MAP_CONSTANT) {
      fill(result, bytes, v128.load(rest));
    } else if (op === MAP_WORD) {
      fill(result, bytes, i32x4.splat(field(frame, field(rest, 0))));
    } else if (op === MAP_GROUP) {
      for (let i: u32 = 0; i < groups; i++) v128.store(result + 16 * i, i32x4.splat(group + i));
    }
  }
}

export function interpretMap(
  begin: u32,
  end: u32,
  workspace: usize,
  frame: usize,
  listing: usize,
  setupLength: u32,
  loopLength: u32,
  blockGroups: u32,
): void {
  const loopStart = listing + setupLength * INSTRUCTION_BYTES;
  const loopEnd = loopStart + loopLength * INSTRUCTION_BYTES;
  // The first block is the largest, and it alone runs the setup.
  for (let group = begin; group < end; group += blockGroups) {
    runBlock(group === begin ? listing : loopStart, loopEnd, frame, workspace, group, min(blockGroups, end - group));
  }
}
