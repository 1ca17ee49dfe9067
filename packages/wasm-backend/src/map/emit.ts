// Writes a routine as a WebAssembly module with one loop kernel, `(begin, end, workspace, frame)`, over groups.
import { MAP_CONSTANT, MAP_GROUP, MAP_LOAD, MAP_PRIMITIVE, MAP_STORE, MAP_WORD } from "../../assembly/shared.ts";
import {
  at,
  type Code,
  get,
  I32,
  I32_ADD,
  I32_MUL,
  i32,
  increase,
  littleEndian,
  loadVector,
  loadWord,
  moduleOf,
  repeat,
  set,
  simd,
  storeVector,
  V128,
} from "./binary.ts";
import { type Argument, PRIMITIVES } from "./primitives.ts";
import type { Routine, Vector } from "./routine.ts";

export const EMITTED_KERNEL = "map";

// The locals are the parameters, then the registers, then a pointer for each stream.
const GROUP = 0;
const END_GROUP = 1;
const FRAME = 3;
const PARAMETERS = 4;

const VECTOR_CONSTANT = simd(0x0c);
const LOAD_SPLAT = simd(0x09);
const SPLAT = simd(0x11);
/** By the number of bytes. */
const STORE_LANE: Record<number, Code> = { 4: simd(0x5a), 8: simd(0x5b) };

const PRIMITIVE_LIST = Object.values(PRIMITIVES);

function argumentOf({ op, numbers, register }: Vector): Argument {
  return { code: get(PARAMETERS + register), words: op === MAP_CONSTANT ? numbers : undefined };
}

export function emit({ setup, loop, registers }: Routine, sharedMemory: boolean): Uint8Array<ArrayBuffer> {
  const pointers = new Map<number, number>();
  const starts: Code[] = [];
  const advances: Code[] = [];

  function pointer([word, groupBytes]: readonly number[]): Code {
    const local = pointers.get(word) ?? PARAMETERS + registers + pointers.size;
    if (!pointers.has(word)) {
      pointers.set(word, local);
      starts.push(set(local, [loadWord(get(FRAME), 4 * word), get(GROUP), i32(groupBytes), I32_MUL, I32_ADD]));
      advances.push(increase(local, groupBytes));
    }
    return get(local);
  }

  function instruction({ op, args, numbers, register }: Vector): Code {
    const [a, b, c] = args.map(argumentOf);
    const result = PARAMETERS + register;
    const [, , offset, bytes] = numbers;
    switch (op) {
      case MAP_CONSTANT:
        return set(result, [VECTOR_CONSTANT, littleEndian(numbers)]);
      case MAP_WORD:
        return set(result, [get(FRAME), LOAD_SPLAT, at(4 * numbers[0])]);
      case MAP_GROUP:
        return set(result, [get(GROUP), SPLAT]);
      case MAP_LOAD:
        return set(result, loadVector(pointer(numbers), offset));
      case MAP_STORE:
        if (bytes === 16) return storeVector(pointer(numbers), a.code, offset);
        return [pointer(numbers), a.code, STORE_LANE[bytes], at(offset), 0];
      default:
        return set(result, PRIMITIVE_LIST[op - MAP_PRIMITIVE](a, b, c));
    }
  }

  const eachGroup = loop.map(instruction);
  const body = [setup.map(instruction), starts, repeat(GROUP, 1, END_GROUP, [eachGroup, advances])];
  const locals = [
    [registers, V128],
    [pointers.size, I32],
  ] as const;
  return moduleOf({ name: EMITTED_KERNEL, parameters: PARAMETERS, locals, body }, sharedMemory);
}
