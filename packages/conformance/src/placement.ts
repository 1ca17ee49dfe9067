import type { Compute, Count, Data, DeviceArray, Resource, TypedArray } from "@samebits/core";
import { bytesOf, isTypedArray, zerosLike } from "./arrays.ts";
import { assertSame } from "./compare.ts";

export const POISON = 0xa5;
const CANARIES_AFTER = 5;
/** All odd, so never a multiple of 16 bytes; the last also passes a 256-byte binding offset. */
const CANARIES_BEFORE = [1, 3, 67];

export function poisonLike<A extends TypedArray>(array: A, length: number = array.length): A {
  const poisoned = zerosLike(array, length);
  bytesOf(poisoned).fill(POISON);
  return poisoned;
}

export const contentsOf = async (data: Data): Promise<TypedArray> => (isTypedArray(data) ? data : data.read());

interface Placed {
  name: string;
  whole: Data;
  before: number;
  original: TypedArray;
  written: boolean;
}

/**
 * What guards a call's arrays. With "canaries", each copy is a view at an odd offset, between poisoned elements. With
 * "nothing", which is for timing, typed arrays are handed over as they are.
 */
type Guard = "nothing" | "copies" | "canaries";

/** Hands a backend copies of a call's arrays, and afterwards checks that it wrote only where it may. */
export class Placement {
  private readonly placed: Placed[] = [];
  private readonly owned: Pick<Resource, "dispose">[] = [];
  private readonly guard: Guard;
  private turn: number;

  /** `turn` varies the offsets. */
  constructor(guard: Guard, turn = 0) {
    this.guard = guard;
    this.turn = turn;
  }

  /** A copy of `array`, resident if `compute` is given. Only if `written` may the backend change it. */
  async place(array: TypedArray, name: string, compute?: Compute, written = false): Promise<Data> {
    if (this.guard === "nothing") return compute ? this.own((await compute.upload(array)) as DeviceArray) : array;
    const canaries = this.guard === "canaries";
    const before = canaries ? CANARIES_BEFORE[this.turn++ % CANARIES_BEFORE.length] : 0;
    const original = poisonLike(array, array.length + (canaries ? before + CANARIES_AFTER : 0));
    bytesOf(original).set(bytesOf(array), before * array.BYTES_PER_ELEMENT);
    const whole: Data = compute ? this.own((await compute.upload(original)) as DeviceArray) : original.slice();
    this.placed.push({ name: name || "input", whole, before, original, written });
    return canaries ? whole.subarray(before, before + array.length) : whole;
  }

  placeCount(count: number, compute: Compute): Promise<Count> {
    return this.place(Uint32Array.of(count), "count", compute) as Promise<Count>;
  }

  own<R extends Pick<Resource, "dispose">>(resource: R): R {
    this.owned.push(resource);
    return resource;
  }

  async assertUntouched(): Promise<void> {
    for (const { name, whole, before, original, written } of this.placed) {
      const now = await contentsOf(whole);
      if (!written) {
        assertSame(original, now, `${name}, with ${before} canaries before it, was changed at `);
      } else if (this.guard === "canaries") {
        assertSame(original.subarray(0, before), now.subarray(0, before), `canary before ${name}`);
        assertSame(original.subarray(-CANARIES_AFTER), now.subarray(-CANARIES_AFTER), `canary after ${name}`);
      }
    }
  }

  dispose(): void {
    for (const resource of this.owned.splice(0).reverse()) resource.dispose();
  }
}
