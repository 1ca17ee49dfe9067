// Follows several rays at once, each one step in turn. A step has no branch to mispredict, and does not wait for the
// step before it, so the processor overlaps them and their cache misses.
import { Geometry } from "../geometry";
import { NONE, setWord, touch, wordAt } from "../words";
import {
  isInner,
  isUsed,
  Lane,
  leftBox,
  MEMBER_LINK,
  numberOf,
  primitiveOf,
  rightBox,
  rootLink,
  Search,
  takeQuery,
  vertexAt,
} from "./search";
import {
  FIELD_BYTES,
  LANE_RAYS,
  LANE_STEPS,
  RAY_BYTES,
  RAY_LANE_BYTES,
  STACK_BYTES,
  STACK_ENTRIES,
  WIDE_NODE_BYTES,
} from "./sizes";
import { aim, bestDistance, Ray, SLACK, testTriangle } from "./triangle";
import { CHILD_LINKS, WIDEN_WORKSPACE_BYTES, widenRow } from "./wide";

// Offsets in the workspace.
const CONSTANTS: usize = WIDEN_WORKSPACE_BYTES;
const MADE_NODES: usize = CONSTANTS + 128;

/** After these fields come a list of the rays at inner nodes, a list of the others, and the rays with their stacks. */
@unmanaged
class RayLane extends Lane {
  atNodes: u32;
  elsewhere: u32;
}

@unmanaged
class RaySearch extends Search {
  /** The whole tree in wide nodes, or 0 if each is made when it is needed. */
  table: usize;
  /** Either `hits` or the other three are 0. */
  hits: usize;
  primitives: usize;
  distances: usize;
  uv: usize;
}

/** V8 builds a constant vector anew at each use, in up to five instructions. Loading it takes one. */
@unmanaged
class Constants {
  slack: v128;
  /** In every word: 15, and 1 in each byte. */
  offsetBits: v128;
  everyByte: v128;
  childOffsets: v128;
  byteNumbers: v128;
}

function constantsAt(address: usize): Constants {
  const constants = changetype<Constants>(address);
  constants.slack = f32x4.splat(SLACK);
  constants.offsetBits = i32x4.splat(15);
  constants.everyByte = i32x4.splat(0x01010101);
  constants.childOffsets = i32x4(0, 4, 8, 12);
  constants.byteNumbers = i32x4.splat(0x03020100);
  return constants;
}

/** A stack holds links, and STACK_BYTES after each is its key. This entry has the link 0, which ends the search. */
function bottomOf(ray: Ray): usize {
  return changetype<usize>(ray) + FIELD_BYTES;
}

function rayIn(list: usize, i: u32): Ray {
  return changetype<Ray>(wordAt(list, i));
}

function distancesTo(planes: usize, origin: v128, inverse: v128): v128 {
  return f32x4.mul(f32x4.sub(v128.load(planes), origin), inverse);
}

/** Sorts four signed words, the greatest first. */
function sortFalling(keys: v128): v128 {
  const halves = v128.shuffle<u32>(keys, keys, 2, 3, 0, 1);
  const larger = i32x4.max_s(keys, halves);
  const smaller = i32x4.min_s(keys, halves);
  const evens = v128.shuffle<u32>(larger, smaller, 0, 4, 1, 5);
  const odds = v128.shuffle<u32>(evens, evens, 2, 3, 0, 1);
  const nearly = v128.shuffle<u32>(i32x4.max_s(evens, odds), i32x4.min_s(evens, odds), 0, 4, 1, 5);
  const middles = v128.shuffle<u32>(nearly, nearly, 0, 2, 1, 3);
  return v128.shuffle<u32>(i32x4.max_s(nearly, middles), i32x4.min_s(nearly, middles), 0, 1, 6, 7);
}

/** Gives each child a key: its entry, no less than 0, whose last four bits are the offset of its link. A miss is −1. */
function testChildren(ray: Ray, constants: Constants): v128 {
  const node = ray.node;
  const xPlanes = node + ray.xPlanes;
  const yPlanes = node + ray.yPlanes;
  const zPlanes = node + ray.zPlanes;
  const zEntries = distancesTo(zPlanes, ray.zOrigin, ray.zInverse);
  const zExits = distancesTo(zPlanes ^ 16, ray.zOrigin, ray.zInverse);
  // These keep their first operand when the second is NaN.
  let entries = f32x4.pmax(f32x4.pmax(ray.near, zEntries), distancesTo(xPlanes, ray.xOrigin, ray.xInverse));
  let exits = f32x4.pmin(f32x4.pmin(ray.best, zExits), distancesTo(xPlanes ^ 16, ray.xOrigin, ray.xInverse));
  entries = f32x4.pmax(entries, distancesTo(yPlanes, ray.yOrigin, ray.yInverse));
  exits = f32x4.pmin(exits, distancesTo(yPlanes ^ 16, ray.yOrigin, ray.yInverse));
  const slack = f32x4.mul(f32x4.pmax(f32x4.sub(f32x4.splat(0), zEntries), zExits), constants.slack);
  const missed = f32x4.gt(f32x4.sub(entries, exits), slack);
  const rounded = v128.andnot(i32x4.max_s(entries, i32x4.splat(0)), constants.offsetBits);
  return v128.or(v128.or(rounded, constants.childOffsets), missed);
}

/** Stacks the children that the ray has met, the nearest last. */
function stackChildren(ray: Ray, constants: Constants): void {
  const keys = sortFalling(ray.keys);
  const offsets = v128.and(keys, constants.offsetBits);
  const order = v128.or(i32x4.mul(offsets, constants.everyByte), constants.byteNumbers);
  const top = ray.top;
  v128.store(top + 4, i8x16.swizzle(v128.load(ray.node + CHILD_LINKS), order));
  v128.store(top + 4 + STACK_BYTES, keys);
  ray.top = top + 16 - 4 * popcnt(i32x4.bitmask(ray.keys));
}

function dropFartherEntries(ray: Ray): void {
  const best = max(i32x4.extract_lane(ray.best, 0), 0) | 15;
  const top = ray.top;
  let kept = bottomOf(ray);
  for (let entry = kept + 4; entry <= top; entry += 4) {
    const key = load<i32>(entry + STACK_BYTES);
    store<u32>(kept + 4, load<u32>(entry));
    store<u32>(kept + 4 + STACK_BYTES, key);
    kept += 4 * <u32>(key <= best);
  }
  ray.top = kept;
}

function pop(ray: Ray): u32 {
  ray.top -= 4;
  return load<u32>(ray.top + 4);
}

/** The next link of a ray that tests every member. */
function sweep(search: Search, ray: Ray): u32 {
  const member = ray.swept++;
  return isUsed(search, member) ? MEMBER_LINK | primitiveOf(search, member) : 0;
}

/** Gives the next link. */
function visitMember(search: RaySearch, ray: Ray): u32 {
  const primitive = ray.link & ~MEMBER_LINK;
  const a = f32x4.sub(v128.load(ray.vertexA), ray.origin);
  const b = f32x4.sub(v128.load(ray.vertexB), ray.origin);
  const c = f32x4.sub(v128.load(ray.vertexC), ray.origin);
  if (testTriangle(ray, a, b, c, numberOf(search, primitive))) {
    if (search.hits !== 0) return 0;
    dropFartherEntries(ray);
  }
  return ray.swept === 0 ? pop(ray) : sweep(search, ray);
}

function report(search: RaySearch, ray: Ray): void {
  const i = ray.number;
  const hits = ray.primitive !== NONE;
  if (search.hits !== 0) {
    store<u8>(search.hits + i, hits);
    return;
  }
  setWord(search.primitives, i, ray.primitive);
  // Adding zero turns −0 into +0.
  store<f32>(search.distances + 4 * i, select<f32>(bestDistance(ray) + 0, Infinity, hits));
  store<f32>(search.uv + 8 * i, abs(ray.u));
  store<f32>(search.uv + 8 * i + 4, abs(ray.v));
}

/** Gives the first link. */
function start(search: RaySearch, ray: Ray, number: u32): u32 {
  ray.number = number;
  ray.top = bottomOf(ray);
  ray.swept = 0;
  store<u32>(ray.top, 0);
  if (!aim(ray, search.queries + 32 * number)) return 0;
  if (!isInner(rootLink(search))) return sweep(search, ray);
  return search.table === 0 ? rootLink(search) : 1;
}

/** Gives each of these rays its node, in the workspace. Two children need only one round of cache misses. */
function makeNodes(search: Search, rays: usize, count: u32, workspace: usize): void {
  for (let i: u32 = 0; i < count; i++) {
    const row = search.links + 16 * rayIn(rays, i).link;
    touch(leftBox(search, row));
    touch(rightBox(search, row));
  }
  for (let i: u32 = 0; i < count; i++) {
    const ray = rayIn(rays, i);
    ray.node = workspace + MADE_NODES + WIDE_NODE_BYTES * i;
    widenRow(search, ray.link, 2, ray.node, workspace);
  }
}

/** The same from the table. This loop is so short that the processor overlaps many of its cache misses. */
function fetchNodes(table: usize, rays: usize, count: u32): void {
  for (let i: u32 = 0; i < count; i++) {
    const ray = rayIn(rays, i);
    const node = table + WIDE_NODE_BYTES * ray.link;
    ray.node = node;
    touch(node);
    touch(node + 64);
  }
}

/** The same for the triangles of the rays that are at a member. */
function fetchTriangles(geometry: Geometry, rays: usize, count: u32): void {
  for (let i: u32 = 0; i < count; i++) {
    const ray = rayIn(rays, i);
    if (ray.link === 0) continue;
    const corner = 3 * (ray.link & ~MEMBER_LINK);
    const a = vertexAt(geometry, corner);
    const b = vertexAt(geometry, corner + 1);
    const c = vertexAt(geometry, corner + 2);
    ray.vertexA = a;
    ray.vertexB = b;
    ray.vertexC = c;
    touch(a);
    touch(b);
    touch(c);
  }
}

function advance(search: RaySearch, lane: RayLane, laneNumber: u32, workspace: usize): void {
  const atNodes = changetype<usize>(lane) + FIELD_BYTES;
  const elsewhere = atNodes + 4 * LANE_RAYS;
  const table = search.table;
  const constants = constantsAt(workspace + CONSTANTS);
  let nodeCount = lane.atNodes;
  let otherCount = lane.elsewhere;
  if (lane.taken === 0) {
    for (; otherCount < min<u32>(LANE_RAYS, search.queryCount); otherCount++) {
      const ray = changetype<Ray>(elsewhere + 4 * LANE_RAYS + otherCount * RAY_BYTES);
      ray.number = NONE;
      ray.link = 0;
      setWord(elsewhere, otherCount, changetype<u32>(ray));
    }
  }

  for (let steps: u32 = 0; steps < <u32>LANE_STEPS && nodeCount + otherCount > 0; steps += nodeCount + otherCount) {
    if (table === 0) makeNodes(search, atNodes, nodeCount, workspace);
    else fetchNodes(table, atNodes, nodeCount);
    // Two short loops overlap better than one long one.
    for (let i: u32 = 0; i < nodeCount; i++) rayIn(atNodes, i).keys = testChildren(rayIn(atNodes, i), constants);
    let visits = nodeCount;
    nodeCount = 0;
    for (let i: u32 = 0; i < visits; i++) {
      const ray = rayIn(atNodes, i);
      stackChildren(ray, constants);
      let link = pop(ray);
      if (ray.top >= bottomOf(ray) + 4 * STACK_ENTRIES) {
        ray.top = bottomOf(ray);
        link = sweep(search, ray);
      }
      ray.link = link;
      setWord(atNodes, nodeCount, changetype<u32>(ray));
      setWord(elsewhere, otherCount, changetype<u32>(ray));
      nodeCount += <u32>isInner(link);
      otherCount += <u32>!isInner(link);
    }

    // Waiting for several rays makes fewer and longer passes.
    if (otherCount < nodeCount) continue;
    fetchTriangles(search.geometry, elsewhere, otherCount);
    visits = otherCount;
    otherCount = 0;
    for (let i: u32 = 0; i < visits; i++) {
      const ray = rayIn(elsewhere, i);
      let link = ray.link === 0 ? 0 : visitMember(search, ray);
      if (link === 0) {
        if (ray.number !== NONE) report(search, ray);
        const number = takeQuery(search, lane, laneNumber);
        if (number === NONE) continue;
        link = start(search, ray, number);
      }
      ray.link = link;
      setWord(atNodes, nodeCount, changetype<u32>(ray));
      setWord(elsewhere, otherCount, changetype<u32>(ray));
      nodeCount += <u32>isInner(link);
      otherCount += <u32>!isInner(link);
    }
  }
  lane.atNodes = nodeCount;
  lane.elsewhere = otherCount;
  lane.isDone = <u32>(nodeCount + otherCount === 0);
}

/** Advances the lane `begin`. */
export function castRays(begin: u32, _end: u32, workspace: usize, search: usize, lanes: usize): void {
  const lane = changetype<RayLane>(lanes + begin * RAY_LANE_BYTES);
  advance(changetype<RaySearch>(search), lane, begin, workspace);
}
