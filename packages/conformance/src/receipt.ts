import type { AdapterInfo } from "@samebits/core";
import { bytesOf, concatBytes, hexOf, isTypedArray, typeName } from "./arrays.ts";
import type { Operation } from "./backend.ts";
import type { Tier } from "./cases/case.ts";
import type { Style } from "./check.ts";

export const RECEIPT_FORMAT = 1;
export const LIBRARY_VERSION = "0.3.0";

/** The record of one case. */
export interface CaseReceipt {
  /** The operation that it calls. */
  operation: Operation;
  /** Unique among that operation's cases. */
  name: string;
  /** "skipped" follows a time-out, after which the backend is not called again. */
  verdict: "passed" | "failed" | "skipped";
  /** The ways in which the call was made, up to the one that failed. */
  styles: Style[];
  /** The digest of the arguments. */
  input: string | null;
  /** The digest of the backend's result on typed arrays, or of its refusal's code; null if that was wrong. */
  output: string | null;
  /** The style, then the first differing element or the error. */
  failure?: string;
}

/** The record of one conformance run. It is plain JSON. */
export interface Receipt {
  /** Whether every case ran and passed. */
  passed: boolean;
  /** The version of this format. */
  format: number;
  /** The library's version. */
  version: string;
  /** The digest of `backend.kernelSources()`, if it has that. */
  kernels: string | null;
  /** What `backend.info` says it is. */
  backend: string | null;
  /** The GPU, if one was in use. */
  adapter: AdapterInfo | null;
  /** The threads that WASM could use. */
  threads: number | null;
  /** The JavaScript runtime, in words. */
  runtime: string;
  /** What chose the inputs. */
  seed: number;
  /** The largest tier that ran. */
  tier: Tier;
  /** Those that were checked. */
  operations: Operation[];
  /** Every case, in the order in which it ran. */
  cases: CaseReceipt[];
}

export function describeRuntime(): string {
  const { navigator, process } = globalThis as Partial<typeof globalThis>;
  if (!process?.versions?.node) return navigator?.userAgent ?? "unknown";
  const { deno, bun, node } = process.versions;
  return `${deno ? `Deno ${deno}` : bun ? `Bun ${bun}` : `Node ${node}`} on ${process.platform} ${process.arch}`;
}

/** The first 128 bits of SHA-256 over a value's JSON and its arrays' bytes. Field order does not matter. */
export async function digestOf(value: unknown): Promise<string> {
  const attachments: (Uint8Array | Promise<Uint8Array>)[] = [];
  const outline = JSON.stringify(value, (_, item) => {
    if (item instanceof Blob) {
      attachments.push(item.arrayBuffer().then((buffer) => new Uint8Array(buffer)));
      return `Blob(${item.size})`;
    }
    if (item instanceof ArrayBuffer || isTypedArray(item)) {
      const array = isTypedArray(item) ? item : new Uint8Array(item);
      attachments.push(bytesOf(array));
      return `${typeName(array)}(${array.length})`;
    }
    if (typeof item === "number") return Object.is(item, -0) ? "-0" : String(item);
    if (typeof item === "bigint") return `${item}n`;
    // A minifier changes the names and text of functions, but not those of the array types.
    if (typeof item === "function") return "BYTES_PER_ELEMENT" in item ? item.name : "function";
    if (item?.constructor !== Object) return item;
    return Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
  const bytes = concatBytes([new TextEncoder().encode(outline), ...(await Promise.all(attachments))]);
  return hexOf(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 16));
}

/** One line for each case that failed. */
export function failuresOf(receipt: Receipt): string[] {
  return receipt.cases
    .filter(({ verdict }) => verdict === "failed")
    .map(({ operation, name, failure }) => `${operation}: ${name}: ${failure}`);
}
