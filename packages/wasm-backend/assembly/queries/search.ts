// What the queries share. A lane is the state of one thread's part of the queries. A call advances it by a bounded
// number of steps, however long one query takes.
import { Geometry } from "../geometry";
import { NONE, wordAt } from "../words";
import { QUERY_BLOCK } from "./sizes";

/** As in `SearchTables`. */
export const MEMBER_LINK: u32 = 0x80000000;

/** Twin of `describeSearch` in src/drivers/queries.ts. */
@unmanaged
export class Search {
  nodes: usize;
  links: usize;
  members: usize;
  memberCount: u32;
  /** May be 0. */
  numbers: usize;
  geometry: Geometry;
  /** A box around everything. */
  everywhere: usize;
  /** Rays or boxes, or 0 where the members are the queries. */
  queries: usize;
  queryCount: u32;
  laneCount: u32;
}

/** It starts as zeros. The driver reads the first two words. */
@unmanaged
export class Lane {
  isDone: u32;
  /** How many results wait for the driver. */
  held: u32;
  taken: u32;
}

/** The lane's next query, or NONE. */
export function takeQuery(search: Search, lane: Lane, laneNumber: u32): u32 {
  const taken = lane.taken;
  const query = ((taken / QUERY_BLOCK) * search.laneCount + laneNumber) * QUERY_BLOCK + (taken % QUERY_BLOCK);
  if (query >= search.queryCount) return NONE;
  lane.taken = taken + 1;
  return query;
}

export function isInner(link: u32): bool {
  return <i32>link > 0;
}

export function isUsed(search: Search, member: u32): bool {
  return member < search.memberCount && load<u32>(search.links + 16 * member + 12) !== 0;
}

export function rootLink(search: Search): u32 {
  return search.memberCount === 0 ? 0 : load<u32>(search.links + 12);
}

/** The link that a search of every member goes on with. */
export function sweepLink(search: Search, member: u32): u32 {
  return isUsed(search, member) ? MEMBER_LINK | member : 0;
}

/** Only a left child can lack a box. */
export function leftBox(search: Search, row: usize): usize {
  const word = load<u32>(row);
  return select<usize>(search.everywhere, search.nodes + 4 * word, word === NONE);
}

export function rightBox(search: Search, row: usize): usize {
  return search.nodes + 4 * load<u32>(row + 8);
}

export function primitiveOf(search: Search, link: u32): u32 {
  return wordAt(search.members, link & ~MEMBER_LINK);
}

export function numberOf(search: Search, primitive: u32): u32 {
  return search.numbers === 0 ? primitive : wordAt(search.numbers, primitive);
}

/** The address of the vertex at one of the triangles' corners. */
export function vertexAt(geometry: Geometry, corner: u32): usize {
  const bytes = geometry.indexBytes;
  const index = geometry.indices + bytes * corner;
  const vertex = bytes === 4 ? load<u32>(index) : bytes === 2 ? <u32>load<u16>(index) : corner;
  return geometry.vertices + select<u32>(vertex, 0, vertex < geometry.vertexCount) * geometry.strideBytes;
}
