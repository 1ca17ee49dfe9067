import { dashboardJob, FLIGHTS, QUERIES } from "../../columns/dashboard.ts";
import { graphJobs } from "../../columns/graph.ts";
import type { GpuFamily } from "../rows.ts";

export const columns: GpuFamily = (rows, lab) => {
  // Finding components reads counts back, so it is not one submit.
  const [csr, pageRank] = graphJobs(lab.sized(2 ** 17));
  const jobs = [...Object.values(QUERIES).map((query) => dashboardJob(query, lab.sized(FLIGHTS), 64)), csr, pageRank];
  return { jobs: jobs.flatMap((job) => [rows.job(job, "raised"), rows.job(job, "default")]) };
};
