// The parts of WebAssembly's binary format that `map` writes. The build reads this file too.

/** Bytes, nested as they were put together. */
export type Code = number | readonly Code[];

export const I32 = 0x7f;
export const V128 = 0x7b;

export const END = 0x0b;
export const IF = [0x04, 0x40];
export const IF_VECTOR = [0x04, V128];
export const ELSE = 0x05;
export const I32_ADD = 0x6a;
export const I32_MUL = 0x6c;
export const I32_CTZ = 0x68;
const LOOP = [0x03, 0x40];
const REPEAT_IF = [0x0d, 0];
/** In the body of `repeat`, it leaves the loop at once. */
export const LEAVE_IF = [0x0d, 1];
const I32_BELOW = 0x49;

export function unsigned(value: number): Code {
  return value < 128 ? value : [(value & 127) | 128, unsigned(value >>> 7)];
}

function signed(value: number): Code {
  return value >= -64 && value < 64 ? value & 127 : [(value & 127) | 128, signed(value >> 7)];
}

export const get = (local: number): Code => [0x20, unsigned(local)];
export const set = (local: number, value: Code): Code => [value, 0x21, unsigned(local)];
export const i32 = (value: number): Code => [0x41, signed(value | 0)];
export const increase = (local: number, step: number): Code => set(local, [get(local), i32(step), I32_ADD]);
export const simd = (opcode: number): Code => [0xfd, unsigned(opcode)];

/** What follows a load's or a store's opcode. It promises no alignment. */
export const at = (offset: number): Code => [0, unsigned(offset)];
export const loadWord = (address: Code, offset = 0): Code => [address, 0x28, at(offset)];
export const storeWord = (address: Code, value: Code): Code => [address, value, 0x36, at(0)];
export const loadVector = (address: Code, offset = 0): Code => [address, simd(0x00), at(offset)];
export const storeVector = (address: Code, value: Code, offset = 0): Code => [address, value, simd(0x0b), at(offset)];

/** Runs `body` and adds `step` to the local `counter`, for as long as that would not pass the local `limit`. */
export function repeat(counter: number, step: number, limit: number, body: Code): Code {
  const hasRoom = [get(counter), i32(step - 1), I32_ADD, get(limit), I32_BELOW];
  return [hasRoom, IF, LOOP, body, increase(counter, step), hasRoom, REPEAT_IF, END, END];
}

export function littleEndian(words: readonly number[]): number[] {
  return [...new Uint8Array(Uint32Array.from(words).buffer)];
}

function flatten(code: Code, bytes: number[] = []): number[] {
  if (typeof code === "number") bytes.push(code);
  else for (const part of code) flatten(part, bytes);
  return bytes;
}

function sized(code: Code): Code {
  const bytes = flatten(code);
  return [unsigned(bytes.length), bytes];
}

const list = (items: readonly Code[]): Code => [unsigned(items.length), items];
const name = (text: string): Code => list([...text].map((letter) => letter.charCodeAt(0)));

export interface FunctionCode {
  readonly name: string;
  /** How many it has. They are all i32, and it returns nothing. */
  readonly parameters: number;
  readonly locals: readonly (readonly [count: number, type: number])[];
  readonly body: Code;
}

/** A module that imports `env.memory` and exports one function. */
export function moduleOf(code: FunctionCode, sharedMemory: boolean): Uint8Array<ArrayBuffer> {
  const section = (id: number, only: Code): Code => [id, sized(list([only]))];
  const limits = [sharedMemory ? 3 : 1, 1, unsigned(65536)];
  const locals = list(code.locals.map(([count, type]) => [unsigned(count), type]));
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = section(1, [0x60, list(Array(code.parameters).fill(I32)), list([])]);
  const imports = section(2, [name("env"), name("memory"), 2, limits]);
  const functions = section(3, 0);
  const exports = section(7, [name(code.name), 0, 0]);
  const bodies = section(10, sized([locals, code.body, END]));
  return new Uint8Array(flatten([header, types, imports, functions, exports, bodies]));
}
