/** Why a call was refused. */
export type ComputeErrorCode =
  "INVALID_ARGUMENT" | "TOO_LARGE" | "OUT_OF_MEMORY" | "UNAVAILABLE" | "DEVICE_LOST" | "DEVICE_FAULTY" | "DISPOSED";

const BRAND = Symbol.for("samebits.ComputeError");

/** The one error type that the library raises. Branch on `code`; the message is for people. */
export class ComputeError extends Error {
  /** Always "ComputeError". */
  override readonly name = "ComputeError";
  /** What kind of failure it is. */
  readonly code: ComputeErrorCode;

  constructor(code: ComputeErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }

  /** What `instanceof` looks for. */
  get [BRAND](): true {
    return true;
  }

  /** Goes by a brand, because a program can hold two copies of this class: one imported and one required. */
  static override [Symbol.hasInstance](value: unknown): value is ComputeError {
    return BRAND in Object(value);
  }
}

export function disposedError(what = "this Compute"): ComputeError {
  return new ComputeError("DISPOSED", `${what} has been disposed`);
}

export function messageOf(error: unknown): string {
  return (error as Partial<Error> | undefined)?.message ?? String(error);
}

export function hasCode(error: unknown, ...codes: ComputeErrorCode[]): error is ComputeError {
  return error instanceof ComputeError && codes.includes(error.code);
}
