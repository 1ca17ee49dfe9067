import { type Compute, ComputeError, type ComputeInfo, messageOf } from "@samebits/core";

/** WASM comes first, as the baseline of a comparison. */
export const BACKEND_NAMES = ["wasm", "webgpu"] as const;
export type BackendName = (typeof BACKEND_NAMES)[number];

export interface Machine {
  backends: Record<string, Compute>;
  /** For each backend that this machine lacks, the reason. */
  unavailable: Record<string, string>;
}

/** Opens every backend that is available. One that is asked for by name must be. */
export async function openBackends(
  createCompute: (options: { backend: BackendName }) => Promise<Compute>,
  only?: BackendName,
): Promise<Machine> {
  const machine: Machine = { backends: {}, unavailable: {} };
  for (const backend of only ? [only] : BACKEND_NAMES) {
    try {
      machine.backends[backend] = await createCompute({ backend });
    } catch (error) {
      if (only || !(error instanceof ComputeError && error.code === "UNAVAILABLE")) throw error;
      machine.unavailable[backend] = messageOf(error);
    }
  }
  if (Object.keys(machine.backends).length > 0) return machine;
  throw new ComputeError("UNAVAILABLE", Object.values(machine.unavailable).join("; "));
}

export function describeHardware({ adapter, threads }: ComputeInfo): string {
  if (!adapter) return threads === 1 ? "1 thread" : `${threads} threads`;
  const name = [adapter.vendor, adapter.device || adapter.description || adapter.architecture].join(" ").trim();
  return `${name || "an unnamed GPU"}${adapter.software ? " (software)" : ""}`;
}

/** One line for each backend. */
export function describeMachine({ backends, unavailable }: Machine): string[] {
  return [
    ...Object.entries(backends).map(([name, { info }]) => `${name}: ${describeHardware(info)}`),
    ...Object.entries(unavailable).map(([name, reason]) => `${name}: not checked: ${reason}`),
  ];
}
