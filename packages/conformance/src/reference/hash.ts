import type { Bytes, DigestOptions, HashModeOptions } from "@samebits/core";
import { bytesOf, concatBytes, hexOf } from "../arrays.ts";
import type { Backend } from "../backend.ts";
import { blake3 } from "./blake3.ts";
import { demand, demandInteger, demandOptions, rangesBetween } from "./checks.ts";

function toBytes(data: Bytes): Uint8Array {
  if (typeof data === "string") return new TextEncoder().encode(data);
  demand(typeof data?.byteLength === "number", "a view, a buffer or a string");
  return ArrayBuffer.isView(data) ? bytesOf(data) : new Uint8Array(data);
}

function digest(message: Uint8Array, options: HashModeOptions & DigestOptions): Uint8Array | string {
  const { key, context, length = 32, encoding } = options;
  demandOptions(options, ["key", "context", "length", "encoding"]);
  demand(key === undefined || (key.byteLength === 32 && context === undefined), "a 32-byte key and no context");
  demand(encoding === undefined || encoding === "hex", "the encoding hex");
  demandInteger(length, 0);
  const bytes = blake3(message, length, key && toBytes(key), context === undefined ? undefined : toBytes(context));
  return encoding ? hexOf(bytes) : bytes;
}

export const hash: Backend["hash"] = async (data, options = {}) => {
  if (data instanceof Blob) return digest(toBytes(await data.arrayBuffer()), options);
  if (!(Symbol.asyncIterator in Object(data))) return digest(toBytes(data as Bytes), options);
  const hasher = createHasher(options);
  for await (const piece of data as AsyncIterable<Bytes>) await hasher.update(piece);
  return hasher.digest();
};

export const createHasher: Backend["createHasher"] = (options = {}) => {
  const pieces: Uint8Array[] = [];
  return {
    update: async (data) => void pieces.push(toBytes(data).slice()),
    digest: async () => digest(concatBytes(pieces), options),
  };
};

export const hashMany: Backend["hashMany"] = async (messages, options = {}) => {
  demandOptions(options, ["key", "context", "offsets"]);
  const { offsets, ...mode } = options;
  let list: readonly Bytes[];
  if (Array.isArray(messages)) {
    demand(!offsets, "no offsets with a list");
    list = messages;
  } else {
    const bytes = toBytes(messages as Bytes);
    demand(offsets && offsets[offsets.length - 1] <= bytes.length, "offsets within the bytes");
    list = rangesBetween(offsets).map(([begin, end]) => bytes.subarray(begin, end));
  }
  return concatBytes(list.map((message) => digest(toBytes(message), mode) as Uint8Array));
};
