import { dashboardJob, dashboardPeers, FLIGHTS, QUERIES } from "../../columns/dashboard.ts";
import { GRAPH_PEERS, graphJobs } from "../../columns/graph.ts";
import { fasterThanPeer } from "../../harness/targets.ts";
import type { CpuFamily } from "../rows.ts";

const SPEED_UPS: Record<keyof typeof QUERIES, number> = {
  filter: 2,
  heatMap: 2,
  histogram: 2,
  top: 2,
  distinct: 2,
  distinctSmall: 2,
  group: 1.5,
  floatSum: 1,
};

// The float sum reads no integer column, so it is raced once.
const RACES = ([64, 16] as const).flatMap((bits) =>
  Object.entries(QUERIES)
    .filter(([name]) => bits === 64 || name !== "floatSum")
    .map(([name, query]) => ({
      query,
      bits,
      times: SPEED_UPS[name as keyof typeof QUERIES],
      peers: dashboardPeers(query, bits),
    })),
);

export const columns: CpuFamily = {
  peers: [...RACES.flatMap(({ peers }) => peers), ...GRAPH_PEERS.flat()],
  sections: (rows, lab) => ({
    jobs: [
      ...RACES.flatMap(({ query, bits, times, peers }) => {
        const job = dashboardJob(query, lab.sized(FLIGHTS), bits);
        return [rows.job(job, 1, peers, fasterThanPeer(times)), rows.job(job, 2, peers, fasterThanPeer(1.5 * times))];
      }),
      ...graphJobs(lab.sized(2 ** 17)).map((job, i) => rows.job(job, 1, GRAPH_PEERS[i], fasterThanPeer(1.2))),
    ],
  }),
};
