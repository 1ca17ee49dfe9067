import { invalid, refusal } from "../checks.ts";
import type { Job } from "../job.ts";
import type { Operand } from "../operand.ts";
import { U32 } from "../shared-options.ts";
import { LINK_WORDS, type SearchedTree } from "../steps.ts";
import { checkGeometry } from "./geometry.ts";
import { Tree } from "./tree.ts";

export interface CheckedSearch {
  readonly memberCount: number;
  /** Every number that a result can hold is below this. */
  readonly numberLimit: number;
  /** For a step, once the job's arrays have their operands. */
  operands(): SearchedTree<Operand>;
}

/** Adds a tree and its geometry to the inputs of a job, which must be `mixed`. */
export function checkSearch(job: Job, tree: unknown, givenGeometry: unknown): CheckedSearch {
  if (!(tree instanceof Tree)) throw invalid("bvh", tree, "what loadBvh or buildBvh gave");
  const { search, primitiveCount, mesh } = tree.parts;
  const geometry = checkGeometry(job, givenGeometry, mesh);
  if (geometry.primitiveCount < primitiveCount) {
    throw refusal(
      `geometry: got ${geometry.primitiveCount} primitives, expected the ${primitiveCount} that leaves name`,
    );
  }
  const nodes = job.table(tree.nodes, "bvh", U32);
  const links = job.table(search.links, "bvh", U32, LINK_WORDS);
  const members = job.table(search.members, "bvh", U32);
  const numbers = tree.parts.numbers && job.table(tree.parts.numbers, "bvh", U32);
  return {
    memberCount: members.rows,
    numberLimit: numbers ? 2 ** 32 : primitiveCount,
    operands: () => ({
      nodes: nodes.operand,
      links: links.operand,
      members: members.operand,
      numbers: numbers?.operand,
      geometry: geometry.operands(),
    }),
  };
}
