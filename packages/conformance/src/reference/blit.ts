import { bytesOf } from "../arrays.ts";
import type { Backend } from "../backend.ts";
import { demand, demandInteger, demandOptions, demandType } from "./checks.ts";

function mix(x: number): number {
  x = Math.imul(x ^ (x >>> 16), 0x7feb352d);
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b);
  return x ^ (x >>> 16);
}

function popcount(word: number): number {
  let ones = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) ones++;
  return ones;
}

function summarise(w: Uint32Array, record: number, salt: number, flags: number): [key: number, metric: number] {
  const n = w.length;
  let h = mix(record ^ salt);
  let ones = 0;
  let changes = 0;
  for (let i = 0; i < n; i++) {
    h = mix(h ^ w[i] ^ Math.imul(i, 0x9e3779b9));
    ones += popcount(w[i]);
    if (i > 0) changes += popcount(w[i] ^ w[i - 1]);
  }
  let zeroBytes = 0;
  const c = [0, 0, 0, 0];
  for (const byte of bytesOf(w)) {
    if (byte === 0) zeroBytes++;
    c[byte >> 6] = Math.min(63, c[byte >> 6] + 1);
  }
  const density7 = Math.floor((127 * ones) / (32 * n));
  const delta7 = Math.floor((127 * changes) / (32 * n));
  const zero6 = Math.floor((63 * zeroBytes) / (4 * n));
  const flags4 =
    (flags & 15) | (zero6 > 48 ? 1 : 0) | (delta7 > 96 ? 2 : 0) | (density7 < 16 || density7 > 112 ? 4 : 0);
  return [
    ((h >>> 24) << 24) | (density7 << 17) | (delta7 << 10) | (zero6 << 4) | flags4,
    (c[0] << 26) | (c[1] << 20) | (c[2] << 14) | (c[3] << 8) | (density7 << 1) | 1,
  ];
}

export const blit: Backend["blit"] = async (source, options = {}) => {
  const { recordWords: n = 64, strideWords: stride = n, offsetWords = 0, salt = 0, flags = 0 } = options;
  demandOptions(options, ["recordWords", "strideWords", "offsetWords", "count", "salt", "flags"]);
  demandType(source, ["Uint32Array", "Uint8Array"]);
  demandInteger(n, 1, 64);
  demandInteger(stride, 1);
  demandInteger(offsetWords, 0);
  const rest = Math.ceil(source.byteLength / 4) - offsetWords;
  const cover = rest <= 0 ? 0 : Math.min(Math.ceil(rest / stride), 1 + Math.ceil(Math.max(0, rest - n) / stride));
  const { count = cover } = options;
  demandInteger(count, 0);
  demand(count === 0 || (count - 1) * stride < rest, "records that start before the end");

  const keys = new Uint32Array(count);
  const metrics = new Uint32Array(count);
  const window = new Uint32Array(n);
  for (let r = 0; r < count; r++) {
    const start = 4 * (offsetWords + r * stride);
    bytesOf(window.fill(0)).set(bytesOf(source).subarray(start, start + 4 * n));
    [keys[r], metrics[r]] = summarise(window, r, salt, flags);
  }
  return { keys, metrics };
};
