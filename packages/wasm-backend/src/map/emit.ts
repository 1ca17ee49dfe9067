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
  LEAVE_IF,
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
import { hasNaN, PRIMITIVES } from "./primitives.ts";
import { LEAVE_IF_NAN, type Routine, type Vector } from "./routine.ts";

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

/** Interleaving copies the code, so longer routines are left alone. */
const MAX_INTERLEAVED_INSTRUCTIONS = 64;

/**
 * In a function of one column each instruction mostly waits for the last, so those of other groups go between them.
 * With more columns there is enough to do already, and no register to spare.
 */
export function groupsAtOnce({ loop }: Routine): number {
  const loads = loop.filter(({ op }) => op === MAP_LOAD).length;
  return loads <= 1 && loop.length <= MAX_INTERLEAVED_INSTRUCTIONS ? 4 : 1;
}

/** A `hopeful` routine goes first, and `routine` takes the groups from wherever that stops. */
export function emit(routine: Routine, hopeful: Routine | undefined, sharedMemory: boolean): Uint8Array<ArrayBuffer> {
  const atOnce = groupsAtOnce(routine);
  const registers = atOnce * Math.max(routine.registers, hopeful?.registers ?? 0);
  const localOf = ({ register, uniform }: Vector, ahead: number): number =>
    PARAMETERS + atOnce * register + (uniform ? 0 : ahead);
  const pointers = new Map<number, { local: number; groupBytes: number }>();
  const starts: Code[] = [];

  function pointer([word, groupBytes]: readonly number[]): Code {
    const local = pointers.get(word)?.local ?? PARAMETERS + registers + pointers.size;
    if (!pointers.has(word)) {
      pointers.set(word, { local, groupBytes });
      starts.push(set(local, [loadWord(get(FRAME), 4 * word), get(GROUP), i32(groupBytes), I32_MUL, I32_ADD]));
    }
    return get(local);
  }

  /** For the group that is `ahead` of the turn's first. */
  function instruction(vector: Vector, ahead: number): Code {
    const { op, args, numbers } = vector;
    const [a, b, c] = args.map((arg) => ({
      code: get(localOf(arg, ahead)),
      words: arg.op === MAP_CONSTANT ? arg.numbers : undefined,
    }));
    const result = localOf(vector, ahead);
    const [, groupBytes, first, bytes] = numbers;
    const offset = first + ahead * groupBytes;
    switch (op) {
      case MAP_CONSTANT:
        return set(result, [VECTOR_CONSTANT, littleEndian(numbers)]);
      case MAP_WORD:
        return set(result, [get(FRAME), LOAD_SPLAT, at(4 * numbers[0])]);
      case MAP_GROUP:
        return set(result, [get(GROUP), i32(ahead), I32_ADD, SPLAT]);
      case MAP_LOAD:
        return set(result, loadVector(pointer(numbers), offset));
      case MAP_STORE:
        if (bytes === 16) return storeVector(pointer(numbers), a.code, offset);
        return [pointer(numbers), a.code, STORE_LANE[bytes], at(offset), 0];
      default:
        return set(result, PRIMITIVE_LIST[op - MAP_PRIMITIVE](a, b, c));
    }
  }

  function loopOf({ loop }: Routine, groups: number): Code {
    const inEachGroup = (code: (ahead: number) => Code): Code[] => Array.from({ length: groups }, (_, i) => code(i));
    const turn = loop.map((vector) => {
      if (vector.op !== LEAVE_IF_NAN) return inEachGroup((ahead) => instruction(vector, ahead));
      const floats = inEachGroup((ahead) => get(localOf(vector.args[0], ahead)));
      return [hasNaN(floats, localOf(vector, 0)), LEAVE_IF];
    });
    const advances = [...pointers.values()].map(({ local, groupBytes }) => increase(local, groups * groupBytes));
    return repeat(GROUP, groups, END_GROUP, [turn, advances]);
  }

  const setupOf = ({ setup }: Routine): Code => setup.map((vector) => instruction(vector, 0));
  const first = hopeful ? [setupOf(hopeful), loopOf(hopeful, atOnce)] : [];
  const rest = [setupOf(routine), atOnce > 1 ? loopOf(routine, atOnce) : [], loopOf(routine, 1)];
  const body = [starts, first, rest];
  const locals = [
    [registers, V128],
    [pointers.size, I32],
  ] as const;
  return moduleOf({ name: EMITTED_KERNEL, parameters: PARAMETERS, locals, body }, sharedMemory);
}
