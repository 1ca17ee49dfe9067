import type { Bytes, DigestOptions, HashModeOptions } from "@samebits/core";
import { bytesOf, concatBytes, hexOf } from "../arrays.ts";
import type { Backend } from "../backend.ts";
import { chainingValue, modeOf, type Node, nodeOverValues, rootBytes, treeNode } from "./blake3.ts";
import { demand, demandInteger, demandOptions, rangesBetween } from "./checks.ts";

function toBytes(data: Bytes): Uint8Array {
  if (typeof data === "string") return new TextEncoder().encode(data);
  demand(typeof data?.byteLength === "number", "a view, a buffer or a string");
  return ArrayBuffer.isView(data) ? bytesOf(data) : new Uint8Array(data);
}

async function readAll(data: unknown): Promise<Uint8Array> {
  if (data instanceof Blob) return toBytes(await data.arrayBuffer());
  if (!(Symbol.asyncIterator in Object(data))) return toBytes(data as Bytes);
  const pieces = [];
  for await (const piece of data as AsyncIterable<Bytes>) pieces.push(toBytes(piece).slice());
  return concatBytes(pieces);
}

function modeIn({ key, context }: HashModeOptions): [key: number[], flags: number] {
  demand(key === undefined || (key.byteLength === 32 && context === undefined), "a 32-byte key and no context");
  return modeOf(key && toBytes(key), context === undefined ? undefined : toBytes(context));
}

function output(root: Node, options: DigestOptions): Uint8Array | string {
  const { length = 32, encoding } = options;
  demandOptions(options, ["key", "context", "length", "encoding"]);
  demand(encoding === undefined || encoding === "hex", "the encoding hex");
  demandInteger(length, 0);
  return encoding ? hexOf(rootBytes(root, length)) : rootBytes(root, length);
}

function digest(message: Uint8Array, options: HashModeOptions & DigestOptions): Uint8Array | string {
  return output(treeNode(message, 0, ...modeIn(options)), options);
}

export const hash: Backend["hash"] = async (data, options = {}) => digest(await readAll(data), options);

export const hashSubtree: Backend["hashSubtree"] = async (data, options) => {
  demandOptions(options, ["offset", "key", "context"]);
  demandInteger(options.offset, 0, Number.MAX_SAFE_INTEGER);
  const piece = await readAll(data);
  let size = 1024;
  while (size < piece.length) size *= 2;
  demand(piece.length > 0 && options.offset % size === 0, "a piece that starts at a multiple of its size");
  demand(options.offset > 0 || piece.length === size, "a first piece of the full size");
  return bytesOf(Int32Array.from(chainingValue(treeNode(piece, options.offset / 1024, ...modeIn(options)))));
};

export const mergeSubtrees: Backend["mergeSubtrees"] = async (values, options = {}) => {
  demand(values.length >= 64 && values.length % 32 === 0, "two or more values of 32 bytes");
  return output(nodeOverValues(values, ...modeIn(options)), options);
};

export const createHasher: Backend["createHasher"] = (options = {}) => {
  const pieces: Uint8Array[] = [];
  return {
    update: async (data) => void pieces.push(toBytes(data).slice()),
    digest: async () => digest(concatBytes(pieces), options),
  };
};

export const hashMany: Backend["hashMany"] = async (messages, options = {}) => {
  demandOptions(options, ["key", "context", "offsets", "encoding"]);
  const { offsets, ...format } = options;
  let list: readonly Bytes[];
  if (Array.isArray(messages)) {
    demand(!offsets, "no offsets with a list");
    list = messages;
  } else {
    const bytes = toBytes(messages as Bytes);
    demand(offsets && offsets[offsets.length - 1] <= bytes.length, "offsets within the bytes");
    list = rangesBetween(offsets).map(([begin, end]) => bytes.subarray(begin, end));
  }
  const digests = list.map((message) => digest(toBytes(message), format));
  return format.encoding ? (digests as string[]) : concatBytes(digests as Uint8Array[]);
};
