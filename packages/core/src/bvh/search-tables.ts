// Makes the `SearchTables` of a loaded forest on the host.
import { ELEMENTS } from "../elements.ts";
import { pause } from "../pacing.ts";
import { LINK_WORDS, MEMBER_LINK, NO_BOX, NO_SPLIT, type SearchTables, SPLIT_WORDS, type Topology } from "../steps.ts";
import type { Task } from "../task.ts";
import { newArray } from "../views.ts";

/** A finished subtree. Its link is 0 if it has no member. */
interface Subtree {
  readonly box: number;
  readonly link: number;
  readonly firstMember: number;
}

const NOTHING: Subtree = { box: 0, link: 0, firstMember: 0 };
/** No geometry has more, so no query accepts a tree that names a later one. */
const MAX_PRIMITIVES = 2 ** 30;
/** About a millisecond of work. */
const ROWS_BETWEEN_PAUSES = 1 << 14;

export function* searchTablesOf(
  topology: Topology<Uint32Array>,
  primitiveCount: number,
): Task<SearchTables<Uint32Array>> {
  const { leafBoxes, leafPrimitives, leafSizes, splits } = topology;
  const capacity = Math.min(leafSizes ? primitiveCount : leafBoxes.length, MAX_PRIMITIVES);
  const links = newArray(ELEMENTS.u32, LINK_WORDS * capacity) as Uint32Array;
  const members = newArray(ELEMENTS.u32, capacity) as Uint32Array;
  const seenBits = new Uint8Array(Math.ceil(Math.min(primitiveCount, MAX_PRIMITIVES) / 8));
  let memberCount = 0;

  const writeRow = (row: number, left: Subtree, right: Subtree): void => {
    links[LINK_WORDS * row] = left.box;
    links[LINK_WORDS * row + 1] = left.link;
    links[LINK_WORDS * row + 2] = right.box;
    links[LINK_WORDS * row + 3] = right.link;
  };

  const join = (left: Subtree, right: Subtree, box: number): Subtree => {
    if (left.link === 0 || right.link === 0) return left.link === 0 ? right : left;
    writeRow(right.firstMember, left, right);
    return { box, link: right.firstMember, firstMember: left.firstMember };
  };

  // A leaf with several primitives becomes a chain. It leans right, so that a search needs no stack for it.
  const chainOf = (leaf: number): Subtree => {
    const [box, first, firstMember] = [leafBoxes[leaf], leafPrimitives[leaf], memberCount];
    for (let primitive = first; primitive < first + (leafSizes?.[leaf] ?? 1); primitive++) {
      const bit = 1 << (primitive & 7);
      if (!(seenBits[primitive >>> 3] & bit)) members[memberCount++] = primitive;
      seenBits[primitive >>> 3] |= bit;
    }
    let chain = NOTHING;
    for (let member = memberCount - 1; member >= firstMember; member--) {
      chain = join({ box, link: MEMBER_LINK + member, firstMember: member }, chain, box);
    }
    return chain;
  };

  // The left subtrees that wait for their siblings, and the rows of `splits` that hold their parents.
  const waiting: Subtree[] = [];
  const parents: number[] = [];
  let forest = NOTHING;
  let work = 0;
  for (let leaf = 0; leaf < leafBoxes.length; leaf++) {
    let subtree = chainOf(leaf);
    while (parents.length > 0 && splits[parents[parents.length - 1] + 2] === leaf) {
      subtree = join(waiting.pop() as Subtree, subtree, splits[parents.pop() as number]);
      if (++work % ROWS_BETWEEN_PAUSES === 0) yield pause();
    }
    if (splits[SPLIT_WORDS * leaf] === NO_SPLIT) {
      forest = join(forest, subtree, NO_BOX);
    } else {
      waiting.push(subtree);
      parents.push(SPLIT_WORDS * leaf);
    }
    if (++work % ROWS_BETWEEN_PAUSES === 0 || (leafSizes?.[leaf] ?? 0) > 255) yield pause();
  }
  writeRow(0, NOTHING, forest);
  return { links: links.subarray(0, LINK_WORDS * memberCount), members: members.subarray(0, memberCount) };
}
