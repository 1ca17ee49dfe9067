import { wordsOf } from "@samebits/conformance";
import type { StorageBuffer } from "playcanvas";
import { readWords, writeInto } from "../gpu/commands.ts";
import type { OpenDevice } from "../gpu/device.ts";
import type { Peer } from "../harness/lab.ts";

/** Its automatic choice is OneSweep on NVIDIA cards with subgroups, and the portable sort elsewhere. */
export function playCanvasSort({ adapter, device }: OpenDevice, kind: "automatic" | "portable"): Peer {
  return {
    name: `PlayCanvas${kind === "portable" ? " portable" : ""}${device.features.has("subgroups") ? "" : ", no subgroups"}`,
    async setUp([keys, { values }]: [Uint32Array | Float32Array, { values: Uint32Array }]) {
      const pc = await import("playcanvas");
      const ownerDocument = { defaultView: { navigator } };
      const canvas = { width: 1, height: 1, ownerDocument, getContext: () => null };
      const graphics = new pc.WebgpuGraphicsDevice(canvas, {});
      // Its public way in creates a device of its own, and needs a page.
      Reflect.get(graphics, "initFromGpuDevice").call(graphics, adapter, device);
      const upload = (array: ArrayBufferView): StorageBuffer => {
        const buffer = new pc.StorageBuffer(graphics, array.byteLength, pc.BUFFERUSAGE_COPY_DST);
        writeInto(device, buffer.impl.buffer, array);
        return buffer;
      };
      const read = (buffer: StorageBuffer | null): Promise<Uint32Array> =>
        readWords(device, buffer?.impl.buffer, keys.length);
      // It sorts by bits, which orders floats that are not negative.
      const [keyBuffer, valueBuffer] = [upload(keys), upload(values)];
      const sorter = new pc.ComputeRadixSort(graphics, {
        kind: kind === "portable" ? pc.RADIX_SORT_PORTABLE : pc.RADIX_SORT_AUTO,
      });
      graphics.submit();
      return {
        run() {
          sorter.sort(keyBuffer, keys.length, 32, valueBuffer);
          graphics.submit();
        },
        output: async () => ({
          keys: await read(sorter.sortedKeys),
          values: await read(sorter.sortedIndices),
        }),
        dispose() {
          for (const resource of [sorter, keyBuffer, valueBuffer]) resource.destroy();
          // It frees buffers at its next submit.
          graphics.submit();
        },
      };
    },
    expects: ({ keys, values }: Record<string, ArrayBufferView>) => ({ keys: wordsOf(keys), values }),
  };
}
