import { refusal } from "../checks.ts";
import type { Claim } from "../collector.ts";
import type { Engine, GpuAccess } from "../engine.ts";
import type { Block, Operand } from "../operand.ts";
import type { Session } from "../session.ts";
import { andThen } from "../task.ts";

/** Every view of one GPU buffer shares an allocation, so that calls on them share one order. */
const allocationsOfBuffers = new WeakMap<Block, Allocation>();

/** Some of an allocation's bytes. */
export interface Range {
  readonly allocation: Allocation;
  readonly operand: Operand;
}

export function gpuOf(engine: Engine, caller: string): GpuAccess {
  if (!engine.gpu) throw refusal(`${caller} needs WebGPU, but resident arrays live on WASM here`);
  return engine.gpu;
}

/** Made apart from `Allocation`, so that the function refers to no allocation. */
function releaserOf(engine: Engine, block: Block): () => void {
  return () => engine.release(block);
}

/** A block behind resident arrays, and the calls that are pending on it. */
export class Allocation {
  readonly session: Session;
  readonly engine: Engine;
  readonly block: Block;
  /** The turn of the latest call on it, until that has ended. See turns.ts. */
  turn: Promise<void> | undefined;
  /** Whether the latest call that wrote it succeeded, until that is known. */
  outcome: Promise<void> | undefined;
  disposed = false;
  #freed = false;
  /** A borrowed block has none. */
  #claim: Claim | undefined;

  private constructor(session: Session, engine: Engine, block: Block) {
    this.session = session;
    this.engine = engine;
    this.block = block;
  }

  static create(session: Session, engine: Engine, byteLength: number): Allocation {
    const allocation = new Allocation(session, engine, engine.allocate(byteLength));
    allocation.#claim = session.collector.claim(allocation, byteLength, releaserOf(engine, allocation.block));
    return allocation;
  }

  static borrow(session: Session, engine: Engine, buffer: GPUBuffer): Allocation {
    const block = gpuOf(engine, "wrap").borrow(buffer);
    const allocation = allocationsOfBuffers.get(block) ?? new Allocation(session, engine, block);
    allocationsOfBuffers.set(block, allocation);
    return allocation;
  }

  /** Hands the block to the caller's own commands. */
  expose(caller: string): GPUBuffer {
    const buffer = gpuOf(this.engine, caller).expose(this.block);
    this.#claim?.keep();
    allocationsOfBuffers.set(this.block, this);
    return buffer;
  }

  /** Marks bytes that a failed call should have written. */
  spoil(operand: Operand): void {
    if (!this.#freed) this.engine.spoil(operand);
  }

  /** No call is admitted from now on, so the memory is free once the latest has had its turn. */
  dispose(): void {
    this.disposed = true;
    andThen(this.turn, () => {
      this.#freed = true;
      this.#claim?.free();
    });
  }
}
