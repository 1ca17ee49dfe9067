import type { TypedArray } from "@samebits/core";

export type Constructor<A extends TypedArray = TypedArray> = {
  new (lengthOrBuffer: number | ArrayBufferLike): A;
  readonly name: string;
  readonly BYTES_PER_ELEMENT: number;
};

export const NONE = 0xffffffff;

export const isTypedArray = (value: unknown): value is TypedArray =>
  ArrayBuffer.isView(value) && "BYTES_PER_ELEMENT" in value;

export const typeName = (array: TypedArray): string => array[Symbol.toStringTag];

export const isHalf = (array: TypedArray): boolean => typeName(array) === "Float16Array";

export function zerosLike<A extends TypedArray>(array: A, length: number = array.length): A {
  return new (array.constructor as Constructor<A>)(length);
}

export function bytesOf(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

export function wordsOf(view: ArrayBufferView): Uint32Array {
  return new Uint32Array(view.buffer, view.byteOffset, view.byteLength / 4);
}

export function floatsOf(words: Uint32Array): Float32Array {
  return new Float32Array(words.buffer, words.byteOffset, words.length);
}

/** The elements as unsigned integers. Floats are moved through this, since reading a NaN as a number may alter it. */
export function bitsOf(array: TypedArray): Uint8Array | Uint16Array | Uint32Array | BigUint64Array {
  const { buffer, byteOffset, length } = array;
  if (array.BYTES_PER_ELEMENT === 8) return new BigUint64Array(buffer, byteOffset, length);
  if (array.BYTES_PER_ELEMENT === 2) return new Uint16Array(buffer, byteOffset, length);
  return array.BYTES_PER_ELEMENT === 4 ? wordsOf(array) : bytesOf(array);
}

export function concatBytes(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

export function hexOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** 0, 1, … length − 1. */
export function iota(length: number): Uint32Array {
  const array = new Uint32Array(length);
  for (let i = 0; i < length; i++) array[i] = i;
  return array;
}
