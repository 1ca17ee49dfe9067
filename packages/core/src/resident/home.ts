import { refusal } from "../checks.ts";
import type { Element } from "../elements.ts";
import type { Block, Engine, GpuAccess, MaybePromise, Region } from "../engine.ts";
import type { Session } from "../session.ts";
import { drive, ignore, type Task, wait } from "../task.ts";
import { Allocation } from "./allocation.ts";
import { ResidentArray } from "./array.ts";
import { FaultLedger } from "./verdict.ts";

/**
 * A call on resident arrays. It runs once earlier calls on them have been issued, and calls `issued` as soon as later
 * ones may follow.
 */
export type OrderedCall<T> = (issued: () => void) => Task<T>;

/** Where one `Compute` keeps its resident arrays, and the order of calls on them. */
export class Home {
  readonly engine: Engine;
  readonly session: Session;
  readonly ledger: FaultLedger;
  /** Every view of one GPU buffer shares an allocation, so that they share one order. */
  readonly #shared = new WeakMap<Block, Allocation>();

  constructor(engine: Engine, session: Session) {
    this.engine = engine;
    this.session = session;
    this.ledger = new FaultLedger(engine);
  }

  /** The contents are unspecified. */
  create(element: Element, length: number): ResidentArray {
    const byteLength = length * element.bytes;
    const block = this.engine.allocate(byteLength);
    const allocation = new Allocation(block, this.engine);
    return new ResidentArray(this, allocation, { block, byteOffset: 0, byteLength }, element, true);
  }

  borrow(region: Region, element: Element): ResidentArray {
    const allocation = this.#shared.get(region.block) ?? new Allocation(region.block);
    this.#shared.set(region.block, allocation);
    return new ResidentArray(this, allocation, region, element, false);
  }

  gpu(what: string): GpuAccess {
    if (!this.engine.gpu) throw refusal(`${what} needs WebGPU, but resident arrays live on WASM here`);
    return this.engine.gpu;
  }

  /** Hands an array's memory to the caller's own commands. */
  expose({ allocation, region }: ResidentArray, what: string): { buffer: GPUBuffer; byteOffset: number } {
    const range = this.gpu(what).expose(region);
    allocation.keep();
    this.#shared.set(region.block, allocation);
    return range;
  }

  /** Refuses arrays that are disposed or foreign, and, for a call that cannot wait, busy. */
  admit(arrays: readonly ResidentArray[], immediate: boolean): void {
    for (const array of arrays) {
      if (array.home !== this) throw refusal("got a resident array of another Compute, expected one of this Compute");
      array.checkUsable();
      if (immediate && array.allocation.turn) {
        throw refusal("got a resident array on which an earlier call is still pending; await that call first");
      }
    }
  }

  /** Keeps the arrays alive for the call, and orders it after earlier calls on them. */
  inOrder<T>(arrays: readonly ResidentArray[], call: OrderedCall<T>): MaybePromise<T> {
    return drive(this.#ordered(arrays, call));
  }

  *#ordered<T>(arrays: readonly ResidentArray[], call: OrderedCall<T>): Task<T> {
    const allocations = arrays.map((array) => array.allocation);
    const earlier: Promise<void>[] = [];
    for (const { turn } of allocations) if (turn) earlier.push(turn);
    let endTurn = ignore;
    const turn = new Promise<void>((resolve) => {
      endTurn = resolve;
    });
    const issued = (): void => {
      for (const allocation of allocations) if (allocation.turn === turn) allocation.turn = undefined;
      endTurn();
    };
    for (const allocation of allocations) {
      allocation.retain();
      allocation.turn = turn;
    }
    try {
      if (earlier.length > 0) {
        yield Promise.all(earlier);
        this.session.checkOpen();
      }
      return yield* call(this.engine.keepsOrder ? issued : ignore);
    } finally {
      issued();
      for (const allocation of allocations) allocation.release();
    }
  }

  /** Zeroes regions that each start a block of their own. */
  *clear(regions: readonly Region[]): Task<void> {
    const steps = regions.map((region) => ({
      kind: "clear" as const,
      target: { ...region, byteLength: 4 * Math.ceil(region.byteLength / 4) },
    }));
    const program = yield* wait(this.engine.prepare(steps, { capacity: 0 }));
    try {
      yield program.run(undefined, false);
    } finally {
      program.dispose();
    }
  }
}
