import { checkInteger, invalid, refusal } from "../checks.ts";
import { Disposable } from "../disposable.ts";
import { bytesOf, ELEMENTS, type Element, elementOf, type TypedArray } from "../elements.ts";
import type { Engine } from "../engine.ts";
import { disposedError } from "../errors.ts";
import type { Operand } from "../operand.ts";
import { bytesIn, operandAt, rowsOf } from "../operand.ts";
import { type Placement, withPlacement } from "../placement.ts";
import type { Session } from "../session.ts";
import type { Step } from "../steps.ts";
import type { MaybePromise, Task } from "../task.ts";
import type { GpuRange } from "../types.ts";
import { checkArrayType, checkAttached, checkUnchanged, newArray } from "../views.ts";
import { Allocation, type Range } from "./allocation.ts";
import { inTurn, issue } from "./turns.ts";

/** The implementation of `DeviceArray`. */
export class ResidentArray extends Disposable implements Range {
  readonly length: number;
  readonly #allocation: Allocation;
  readonly #operand: Operand;
  readonly #ownsAllocation: boolean;
  #disposed = false;

  constructor(allocation: Allocation, operand: Operand, ownsAllocation = false) {
    super();
    this.length = operand.rows;
    this.#allocation = allocation;
    this.#operand = operand;
    this.#ownsAllocation = ownsAllocation;
    // Any such array may become the count of a recording, which is not allowed to create anything.
    if (this.canBeCount) allocation.engine.gpu?.readyCount(operand);
  }

  /** The contents are unspecified. */
  static create(session: Session, engine: Engine, element: Element, length: number): ResidentArray {
    const allocation = Allocation.create(session, engine, length * element.bytes);
    return new ResidentArray(allocation, operandAt(allocation.block, 0, element, length), true);
  }

  get allocation(): Allocation {
    return this.#allocation;
  }

  get operand(): Operand {
    return this.#operand;
  }

  get canBeCount(): boolean {
    return this.length === 1 && this.#operand.element.type === "u32";
  }

  get byteLength(): number {
    return this.#operand.byteLength;
  }

  get type(): string {
    return this.#operand.element.array.name;
  }

  get [Symbol.toStringTag](): string {
    return `resident ${this.type}`;
  }

  get gpu(): GpuRange {
    this.checkUsable();
    return { buffer: this.#allocation.expose("gpu"), byteOffset: this.#operand.byteOffset, length: this.length };
  }

  /** Refuses an array that is disposed, or that is not of this session. */
  checkUsable(session = this.#allocation.session): void {
    if (session !== this.#allocation.session) {
      throw refusal("got a resident array of another Compute, expected one of this Compute");
    }
    session.checkOpen();
    if (this.#disposed || this.#allocation.disposed) throw disposedError("this resident array");
  }

  /** `subarray` without its checks, for a call that finishes after the array was disposed. */
  view(first: number, end: number): ResidentArray {
    const length = Math.max(0, Math.min(end, this.length) - first);
    return new ResidentArray(this.#allocation, rowsOf(this.#operand, first, length));
  }

  subarray(begin?: number, end?: number): ResidentArray {
    this.checkUsable();
    const bound = (value: unknown, name: string, fallback: number): number => {
      const index = checkInteger(value, name, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, fallback);
      return index < 0 ? Math.max(0, this.length + index) : Math.min(index, this.length);
    };
    return this.view(bound(begin, "begin", 0), bound(end, "end", this.length));
  }

  as(type: unknown): ResidentArray {
    this.checkUsable();
    const element = checkArrayType(type, "type");
    const { block, byteOffset, byteLength } = this.#operand;
    if (byteLength % element.bytes !== 0 || byteOffset % Math.min(element.bytes, 4) !== 0) {
      throw refusal(
        `as: got ${byteLength} bytes at byte ${byteOffset}, expected whole, aligned ${element.type} elements`,
      );
    }
    return new ResidentArray(this.#allocation, operandAt(block, byteOffset, element, byteLength / element.bytes));
  }

  write(source: TypedArray | ResidentArray, offset?: number): Promise<void> {
    return this.#allocation.session.promise(() => {
      this.checkUsable();
      this.#checkSameType(source, "source");
      const first = checkInteger(offset, "offset", 0, this.length, 0);
      const room = this.length - first;
      if (source.length > room) throw invalid("source", source, `a length of at most ${room}`);
      const target = { allocation: this.#allocation, operand: rowsOf(this.#operand, first, source.length) };
      return isResident(source) ? copy(source, target) : write(source, target);
    });
  }

  read(out?: TypedArray): Promise<TypedArray> {
    return this.#allocation.session.promise(() => {
      this.checkUsable();
      if (out !== undefined) {
        this.#checkSameType(out, "out");
        if (isResident(out) || out.length !== this.length) {
          throw invalid("out", out, `a typed array of length ${this.length}`);
        }
      }
      return inTurn([this], (issued) => read(this, out ?? newArray(this.#operand.element, this.length), issued));
    });
  }

  peek(use: unknown): Promise<unknown> {
    return this.#allocation.session.promise(() => {
      this.checkUsable();
      if (typeof use !== "function") throw invalid("use", use, "a function");
      return inTurn([this], (issued) => peek(this, use as (elements: TypedArray) => unknown, issued));
    });
  }

  dispose(): void {
    this.#disposed = true;
    if (this.#ownsAllocation) this.#allocation.dispose();
  }

  #checkSameType(array: TypedArray | ResidentArray, name: string): void {
    if (elementIn(array)?.type !== this.#operand.element.type) throw invalid(name, array, `a ${this.type}`);
    if (isResident(array)) array.checkUsable(this.#allocation.session);
    else checkAttached(array, name);
  }
}

export function isResident(value: unknown): value is ResidentArray {
  return value instanceof ResidentArray;
}

/** The element of a typed or resident array. */
export function elementIn(value: unknown): Element | undefined {
  return elementOf(value) ?? (isResident(value) ? value.operand.element : undefined);
}

/** The work of a read, for a call whose turn it is. */
export function* read(source: Range, target: TypedArray, issued: () => void, blocking = false): Task<TypedArray> {
  const { allocation, operand } = source;
  try {
    checkUnchanged(target, operand.byteLength);
    const reading = issue(() => allocation.engine.read(operand, target, blocking), [source], []);
    issued();
    yield reading;
  } finally {
    checkUnchanged(target, operand.byteLength);
  }
  return target;
}

function* peek(source: Range, use: (elements: TypedArray) => unknown, issued: () => void): Task<unknown> {
  const { allocation, operand } = source;
  const view = allocation.engine.view?.(operand);
  // A call that waits holds its turn, so nothing that `use` starts can change or free the view.
  if (view) yield Promise.resolve();
  const elements = view ?? (yield* read(source, newArray(operand.element, operand.rows), issued));
  const result = use(elements) as Partial<PromiseLike<unknown> & ArrayBufferView> | null | undefined;
  const isPromise = typeof result?.then === "function";
  if (isPromise || result?.buffer === elements.buffer) {
    // The refusal reports the mistake, so a later rejection must not end the process.
    if (isPromise) result.then?.(undefined, () => {});
    throw invalid("the result of use", result, "neither a promise nor a view, since the elements are only lent");
  }
  return result;
}

function write(source: TypedArray, target: Range): MaybePromise<void> {
  const { allocation, operand } = target;
  let captured = source;
  // The caller may reuse its array at once, so a write that has to wait keeps a copy.
  if (allocation.turn) {
    captured = newArray(operand.element, source.length);
    bytesOf(captured).set(bytesOf(source));
  }
  return inTurn([target], function* (issued) {
    const writing = issue(() => allocation.engine.write(operand, captured), [target], [target]);
    issued();
    yield writing;
  });
}

function copy(source: Range, target: Range): MaybePromise<void> {
  function* copying(placement: Placement, issued: () => void): Task<void> {
    const [from, to] = [bytesIn(source.operand), bytesIn(target.operand)];
    // Ranges of one block may overlap, so they go by way of scratch memory.
    const relay = from.block === to.block ? placement.scratch(ELEMENTS.u8, from.rows) : undefined;
    const steps: Step[] = [{ kind: "copy", source: from, target: relay ?? to }];
    if (relay) steps.push({ kind: "copy", source: relay, target: to });
    placement.prepare(steps, { capacity: 0, reads: [from], writes: [to] });
    yield placement.started.finish();
    const running = issue(() => placement.program.run(undefined, false), [source, target], [target]);
    issued();
    yield running;
  }
  return inTurn([source, target], (issued) =>
    withPlacement(target.allocation.engine, (placement) => copying(placement, issued)),
  );
}
