/** Why a call was refused. */
export type ComputeErrorCode =
  "INVALID_ARGUMENT" | "TOO_LARGE" | "OUT_OF_MEMORY" | "UNAVAILABLE" | "DEVICE_LOST" | "DEVICE_FAULTY" | "DISPOSED";

/** The one error type that the library raises. Branch on `code`; the message is for people. */
export class ComputeError extends Error {
  override readonly name = "ComputeError";
  readonly code: ComputeErrorCode;

  constructor(code: ComputeErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function disposedError(what = "this Compute"): ComputeError {
  return new ComputeError("DISPOSED", `${what} has been disposed`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
