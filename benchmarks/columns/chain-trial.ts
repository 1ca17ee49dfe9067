import type { Chain, DeviceArray, TypedArray } from "samebits";
import type { JobTrial } from "../jobs.ts";

export type Answer = Record<string, TypedArray>;

/** A trial of a chain whose result is named arrays. Those beside a `count` are read only that far. */
export function chainTrial(chain: Chain<object>, output: (answer: Answer) => unknown): JobTrial {
  const arrays = Object.entries(chain.result) as [string, DeviceArray][];
  const { count } = chain.result as { count?: DeviceArray<Uint32Array> };
  const answer: Answer = {};
  const fetch = async (): Promise<void> => {
    const [used] = (await count?.read()) ?? [];
    for (const [name, array] of arrays) {
      const wanted = name === "starts" ? array : array.subarray(0, used);
      answer[name] = await (answer[name]?.length === wanted.length ? wanted.read(answer[name]) : wanted.read());
    }
  };
  return {
    run: () => chain.run().then(fetch),
    record: (pass) => chain.record(pass),
    fetch,
    output: () => output(answer),
    dispose: () => chain.dispose(),
  };
}
