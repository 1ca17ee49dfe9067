// Copies between the caller's typed arrays and a WASM memory, in whichever way V8 is quickest.
import type { Element, TypedArray } from "@samebits/core";

/** Up to this many words, a loop is quicker than making a view. */
const LOOPED_WORDS = 16;
/** Up to this many bytes, the time goes into making views, so arrays are copied as their own type, which needs fewer. */
const SHORT_BYTES = 4096;
const KEPT_VIEWS = 61;
const REALIGN_BYTES = 1 << 14;

/** Whether `host` is exactly a short array of these elements. Copies within one type keep every bit, even a NaN's. */
function isShortArrayOf({ array, bytes }: Element, host: TypedArray, address: number, byteLength: number): boolean {
  if (byteLength > SHORT_BYTES || (address & (bytes - 1)) !== 0) return false;
  // The commonest type is tested apart, so that V8 sees only that type there.
  if (array === Uint32Array) return host instanceof Uint32Array && 4 * host.length === byteLength;
  return host.constructor === array && host.byteLength === byteLength;
}

export class Copier {
  readonly #buffer: ArrayBuffer;
  readonly #bytes: Uint8Array;
  readonly #words: Uint32Array;
  readonly #floats: Float32Array;
  /** The latest views of short arrays, by address, since a call that is repeated reads the same ones again. */
  readonly #views = new Array<Uint32Array | undefined>(KEPT_VIEWS).fill(undefined);
  /** Present if the memory is shared. */
  readonly #realigned: Uint8Array | undefined;

  constructor(buffer: ArrayBuffer, shared: boolean) {
    this.#buffer = buffer;
    this.#bytes = new Uint8Array(buffer);
    this.#words = new Uint32Array(buffer);
    this.#floats = new Float32Array(buffer);
    this.#realigned = shared ? new Uint8Array(REALIGN_BYTES) : undefined;
  }

  /** Copies in the first `byteLength` bytes of `source`. It is quickest if that is an array of `element`. */
  write(address: number, byteLength: number, source: TypedArray, element: Element): void {
    const { array, bytes } = element;
    if (!isShortArrayOf(element, source, address, byteLength))
      this.#writeBytes(address, firstBytes(source, byteLength));
    else if (array === Uint32Array) this.#words.set(source as Uint32Array, address >>> 2);
    else if (array === Float32Array) this.#floats.set(source as Float32Array, address >>> 2);
    else if (array === Uint8Array) this.#bytes.set(source as Uint8Array, address);
    else new array(this.#buffer, address, byteLength / bytes).set(source as never);
  }

  read(address: number, byteLength: number, target: TypedArray, element: Element): void {
    const { array, bytes } = element;
    if (!isShortArrayOf(element, target, address, byteLength)) this.#readBytes(address, firstBytes(target, byteLength));
    else if (array === Uint32Array) this.#readWords(address, target as Uint32Array);
    else target.set(new array(this.#buffer, address, byteLength / bytes) as never);
  }

  #readWords(address: number, target: Uint32Array): void {
    if (target.length > LOOPED_WORDS) target.set(this.#viewOf(address, target.length));
    else for (let i = 0; i < target.length; i++) target[i] = this.#words[(address >>> 2) + i];
  }

  #viewOf(address: number, length: number): Uint32Array {
    const slot = address % KEPT_VIEWS;
    const kept = this.#views[slot];
    if (kept?.byteOffset === address && kept.length === length) return kept;
    this.#views[slot] = new Uint32Array(this.#buffer, address, length);
    return this.#views[slot];
  }

  #writeBytes(address: number, source: Uint8Array): void {
    if (this.#realigned && (source.byteOffset - address) % 8 !== 0)
      this.#writeRealigned(address, source, this.#realigned);
    else this.#bytes.set(source, address);
  }

  #readBytes(address: number, target: Uint8Array): void {
    if (this.#realigned && (target.byteOffset - address) % 8 !== 0)
      this.#readRealigned(address, target, this.#realigned);
    else target.set(new Uint8Array(this.#buffer, address, target.length));
  }

  // V8 copies shared memory byte by byte unless both sides are aligned alike, so these go through a buffer that is.
  #writeRealigned(address: number, source: Uint8Array, buffer: Uint8Array): void {
    for (let done = 0; done < source.length; done += REALIGN_BYTES - 8) {
      const part = source.subarray(done, done + REALIGN_BYTES - 8);
      buffer.set(part, address % 8);
      this.#bytes.set(buffer.subarray(address % 8, (address % 8) + part.length), address + done);
    }
  }

  #readRealigned(address: number, target: Uint8Array, buffer: Uint8Array): void {
    for (let done = 0; done < target.length; done += REALIGN_BYTES - 8) {
      const length = Math.min(REALIGN_BYTES - 8, target.length - done);
      buffer.set(this.#bytes.subarray(address + done, address + done + length), address % 8);
      target.set(buffer.subarray(address % 8, (address % 8) + length), done);
    }
  }
}

function firstBytes({ buffer, byteOffset }: TypedArray, byteLength: number): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
