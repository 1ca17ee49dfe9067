import { countName, hashBytes, sizeName, type Workload } from "@samebits/conformance/bench";
import type { Benchmark } from "../../harness/suite.ts";
import { fasterThanPeer } from "../../harness/targets.ts";
import { HASH_MANY_PEERS, HASH_PEERS, HASHER_PEERS, STREAM_PEERS } from "../../peers/hashers.ts";
import { hashMessages, K, M } from "../../workloads.ts";
import { hashAsStream, hashInSubtrees, hashWithHashers, hashWithSyncHashers } from "../programs.ts";
import type { CpuFamily } from "../rows.ts";

export const hashing: CpuFamily = {
  peers: [...HASH_PEERS, ...HASH_MANY_PEERS, ...HASHER_PEERS, ...STREAM_PEERS],
  sections(rows, lab) {
    const n = lab.sized;
    const million = n(M);
    const largeHash = (workload: Workload): Benchmark[] => [
      ...rows.race(workload, [1.5, 2.5], { peers: HASH_PEERS }),
      rows.row(workload, "resident", { peers: HASH_PEERS }),
    ];
    const file = { ...hashBytes(n(512 * M)), name: `hash ${sizeName(n(512 * M))}, streamed in 1 MiB chunks` };
    const ranges = { ...hashBytes(2 * M + n(62 * M)), name: "hashSubtree in pieces of 1 MiB, and mergeSubtrees" };
    const hashers = (style: string): Workload => ({
      ...hashMessages(n(20_000), 96),
      name: `${countName(n(20_000))} hashers of three short updates, ${style}`,
    });
    return {
      hash: [
        ...largeHash(hashBytes(million)),
        ...largeHash(hashBytes(n(64 * M))),
        ...[64, 256, K].flatMap((size) => rows.small(hashBytes(size), HASH_PEERS, fasterThanPeer(1.2))),
        ...rows.race(hashMessages(n(4 * K), K), [2, 3], { peers: HASH_MANY_PEERS }),
        rows.program(file, hashAsStream, STREAM_PEERS, fasterThanPeer(1.5, "hash-wasm")),
        rows.program(ranges, hashInSubtrees, STREAM_PEERS, fasterThanPeer(1.5, "hash-wasm")),
        rows.program(hashers("synchronous"), hashWithSyncHashers, HASHER_PEERS, fasterThanPeer(1.2, "hash-wasm")),
        rows.program(hashers("promised"), hashWithHashers, HASHER_PEERS),
      ],
    };
  },
};
