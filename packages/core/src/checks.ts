// Checks of options and plain values. Arrays are checked in job.ts.
import { ComputeError } from "./errors.ts";

export const MAX_U32 = 0xffffffff;

export function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Object.is(value, -0)) return "-0";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `the function ${value.name}`;
  if (typeof value !== "object" || value === null) return String(value);
  const { length } = value as { length?: unknown };
  return typeof length === "number" ? `${tagOf(value)} of length ${length}` : tagOf(value);
}

export function refusal(message: string): ComputeError {
  return new ComputeError("INVALID_ARGUMENT", message);
}

export function invalid(name: string, value: unknown, expected: string): ComputeError {
  return refusal(`${name}: got ${describe(value)}, expected ${expected}`);
}

export function listOf(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} or ${words.at(-1)}` : words.join("");
}

export type Options<Key extends string> = { readonly [K in Key]?: unknown };

const NO_OPTIONS = Object.freeze({});

/** An absent object counts as empty, and so does a key whose value is undefined. */
export function checkOptions<Key extends string>(value: unknown, name: string, known: readonly Key[]): Options<Key> {
  if (value === undefined) return NO_OPTIONS;
  if (typeof value !== "object" || value === null || Symbol.toStringTag in value || Array.isArray(value)) {
    throw invalid(name, value, `an object with ${listOf(known)}`);
  }
  for (const key in value) {
    if (!known.includes(key as Key) && (value as Options<string>)[key] !== undefined) {
      throw refusal(`${name}: got the unknown option ${describe(key)}, expected ${listOf(known)}`);
    }
  }
  return value;
}

export function checkInteger(value: unknown, name: string, min: number, max: number, fallback?: number): number {
  if (value === undefined && fallback !== undefined) return fallback;
  if (typeof value !== "number" || !Number.isInteger(value) || value < min || value > max) {
    throw invalid(name, value, `an integer from ${min} to ${max}`);
  }
  return value + 0;
}

/** The first choice is the default. */
export function checkChoice<const Choice>(value: unknown, name: string, choices: readonly Choice[]): Choice {
  if (value === undefined) return choices[0];
  if (!choices.includes(value as Choice)) {
    throw invalid(name, value, listOf(choices.filter((choice) => choice !== undefined).map(describe)));
  }
  return value as Choice;
}

const BOOLEANS = [false, true];

export function checkFlag(value: unknown, name: string): boolean {
  return checkChoice(value, name, BOOLEANS);
}

const MAX_THREADS = 256;

export function checkThreads(value: unknown): number | undefined {
  return value === undefined ? undefined : checkInteger(value, "threads", 1, MAX_THREADS);
}

export function checkDevice(value: unknown): GPUDevice | undefined {
  if (value !== undefined && typeof (value as GPUDevice | null)?.createComputePipelineAsync !== "function") {
    throw invalid("device", value, "a GPUDevice");
  }
  return value as GPUDevice | undefined;
}
