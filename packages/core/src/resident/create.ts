// The three ways to get a resident array: upload, alloc and wrap.
import { checkInteger, checkOptions, invalid } from "../checks.ts";
import { type Element, elementOf, type TypedArray } from "../elements.ts";
import type { Operand } from "../operand.ts";
import { operandAt } from "../operand.ts";
import { type Placement, withPlacement } from "../placement.ts";
import type { Session } from "../session.ts";
import { type Task, wait } from "../task.ts";
import { checkArrayType, checkAttached, checkUnchanged } from "../views.ts";
import { Allocation } from "./allocation.ts";
import { ResidentArray } from "./array.ts";

type Fill = (placement: Placement, target: Operand) => Task<void>;

function* createFilled(session: Session, element: Element, length: number, fill: Fill): Task<ResidentArray> {
  const engine = yield* wait(session.residentEngine());
  function* attempt(): Task<ResidentArray> {
    const array = ResidentArray.create(session, engine, element, length);
    try {
      yield* withPlacement(engine, (placement) => fill(placement, array.operand));
    } catch (error) {
      array.dispose();
      throw error;
    }
    return array;
  }
  return yield* session.collector.makeRoomFor(attempt, true);
}

/** Zeroes operands that each start a block. */
export function* clear(placement: Placement, targets: readonly Operand[]): Task<void> {
  const steps = targets.map((target) => ({ kind: "clear" as const, target }));
  placement.prepare(steps, { capacity: 0, reads: [], writes: [] });
  yield placement.started.finish();
  yield placement.program.run(undefined, false);
}

export function upload(session: Session, source: TypedArray): Task<ResidentArray> {
  const element = elementOf(source);
  if (!element) throw invalid("source", source, "a typed array");
  checkAttached(source, "source");
  return createFilled(session, element, source.length, function* (placement, target) {
    checkUnchanged(source, target.byteLength);
    placement.upload(target, source, false);
    yield placement.started.finish();
  });
}

export function alloc(session: Session, type: unknown, length: unknown): Task<ResidentArray> {
  const element = checkArrayType(type, "type");
  const elements = checkInteger(length, "length", 0, Number.MAX_SAFE_INTEGER);
  return createFilled(session, element, elements, (placement, target) => clear(placement, [target]));
}

const isGpuBuffer = (value: unknown): value is GPUBuffer => typeof (value as GPUBuffer | null)?.mapAsync === "function";

export function wrap(session: Session, range: unknown, type: unknown): ResidentArray {
  session.checkOpen();
  const given = checkOptions(isGpuBuffer(range) ? { buffer: range } : range, "range", [
    "buffer",
    "byteOffset",
    "length",
  ]);
  const element = checkArrayType(type, "type");
  const { buffer } = given;
  if (!isGpuBuffer(buffer)) throw invalid("range.buffer", buffer, "a GPUBuffer");
  const byteOffset = checkInteger(given.byteOffset, "range.byteOffset", 0, buffer.size, 0);
  if (byteOffset % 4 !== 0) throw invalid("range.byteOffset", byteOffset, "a multiple of 4");
  // Kernels reach memory in whole words.
  const room = Math.floor((buffer.size - (buffer.size % 4) - byteOffset) / element.bytes);
  const length = checkInteger(given.length, "range.length", 0, room, room);
  const allocation = Allocation.borrow(session, session.residentEngineNow("wrap"), buffer);
  return new ResidentArray(allocation, operandAt(allocation.block, byteOffset, element, length));
}
