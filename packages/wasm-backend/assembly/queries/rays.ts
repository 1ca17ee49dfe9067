// Follows several rays at once, each one step in turn. A step has no branch to mispredict, and does not wait for the
// step before it, so the processor overlaps them and their cache misses.
import { NONE, setWord, touch, wordAt } from "../words";
import {
  isInner,
  Lane,
  leftBox,
  MEMBER_LINK,
  numberOf,
  primitiveOf,
  rightBox,
  rootLink,
  Search,
  sweepLink,
  takeQuery,
  vertexAt,
} from "./search";
import { FIELD_BYTES, LANE_RAYS, LANE_STEPS, RAY_BYTES, RAY_LANE_BYTES, STACK_ENTRIES } from "./sizes";
import { aim, bestDistance, entries, exits, Ray, SLACK, testTriangle } from "./triangle";

/** An entry of a ray's stack is a link, and the distance at which the ray enters its box. */
const ENTRY_BYTES: u32 = 8;

/** After these fields come a list of the rays at inner nodes, a list of the others, and the rays with their stacks. */
@unmanaged
class RayLane extends Lane {
  atNodes: u32;
  elsewhere: u32;
}

@unmanaged
class RaySearch extends Search {
  /** Either `hits` or the other three are 0. */
  hits: usize;
  primitives: usize;
  distances: usize;
  uv: usize;
}

/** This entry has the link 0, which ends the search. */
function bottomOf(ray: Ray): usize {
  return changetype<usize>(ray) + FIELD_BYTES;
}

function rayIn(list: usize, i: u32): Ray {
  return changetype<Ray>(wordAt(list, i));
}

/** Tests both children, stacks the farther one if the ray meets both, and gives the next link. */
function visitNode(search: Search, ray: Ray, workspace: usize): u32 {
  const row = search.links + 16 * ray.link;
  const left = leftBox(search, row);
  const right = rightBox(search, row);
  const leftLow = f32x4.sub(v128.load(left), ray.origin);
  const leftHigh = f32x4.sub(v128.load(left + 12), ray.origin);
  const rightLow = f32x4.sub(v128.load(right), ray.origin);
  const rightHigh = f32x4.sub(v128.load(right + 12), ray.origin);
  const leftIn = entries(ray, leftLow, leftHigh);
  const rightIn = entries(ray, rightLow, rightHigh);
  const leftOut = f32x4.neg(exits(ray, leftLow, leftHigh));
  const rightOut = f32x4.neg(exits(ray, rightLow, rightHigh));

  // From here on, the lanes are the left and right entry, then the left and right exit negated.
  const inXy = v128.shuffle<f32>(leftIn, rightIn, 0, 4, 1, 5);
  const outXy = v128.shuffle<f32>(leftOut, rightOut, 0, 4, 1, 5);
  const inZ = v128.shuffle<f32>(leftIn, rightIn, 2, 6, 3, 7);
  const outZ = v128.shuffle<f32>(leftOut, rightOut, 2, 6, 3, 7);
  const x = v128.shuffle<f64>(inXy, outXy, 0, 2);
  const y = v128.shuffle<f64>(inXy, outXy, 1, 3);
  const z = v128.shuffle<f64>(inZ, outZ, 0, 2);
  v128.store(workspace, x);
  v128.store(workspace + 16, y);
  v128.store(workspace + 32, z);
  const depths = v128.load(workspace + 16 * ray.majorAxis);
  const slack = f32x4.mul(f32x4.pmin(depths, swapHalves(depths)), f32x4.splat(-SLACK));
  const span = f32x4.pmax(f32x4.pmax(f32x4.pmax(ray.range, x), y), z);
  const met = ~i32x4.bitmask(f32x4.gt(f32x4.add(span, swapHalves(span)), slack)) & 3;

  const otherEntry = v128.shuffle<f32>(span, span, 1, 0, 3, 2);
  const rightIsNearer = i32x4.bitmask(f32x4.lt(otherEntry, span)) & 1;
  const first = (met >> 1) & (~met | rightIsNearer);
  const top = ray.top;
  store<u32>(top + ENTRY_BYTES, load<u32>(row + 12 - 8 * first));
  v128.store32_lane(top + ENTRY_BYTES + 4, f32x4.pmax(span, otherEntry), 0);
  ray.top = top + ENTRY_BYTES * popcnt(met) - ENTRY_BYTES;
  return load<u32>(select<usize>(row + 4 + 8 * first, top, met));
}

function swapHalves(vector: v128): v128 {
  return v128.shuffle<f32>(vector, vector, 2, 3, 0, 1);
}

function dropFartherEntries(ray: Ray): void {
  const best = bestDistance(ray);
  const top = ray.top;
  let kept = bottomOf(ray);
  for (let entry = kept + ENTRY_BYTES; entry <= top; entry += ENTRY_BYTES) {
    store<u64>(kept + ENTRY_BYTES, load<u64>(entry));
    kept += ENTRY_BYTES * <u32>(load<f32>(entry + 4) <= best);
  }
  ray.top = kept;
}

/** Gives the next link. */
function visitMember(search: RaySearch, ray: Ray): u32 {
  const primitive = primitiveOf(search, ray.link);
  const a = f32x4.sub(v128.load(vertexAt(search.geometry, 3 * primitive)), ray.origin);
  const b = f32x4.sub(v128.load(vertexAt(search.geometry, 3 * primitive + 1)), ray.origin);
  const c = f32x4.sub(v128.load(vertexAt(search.geometry, 3 * primitive + 2)), ray.origin);
  if (inline.always(testTriangle(ray, a, b, c, numberOf(search, primitive)))) {
    if (search.hits !== 0) return 0;
    dropFartherEntries(ray);
  }
  if (ray.isSweeping) return sweepLink(search, (ray.link & ~MEMBER_LINK) + 1);
  ray.top -= ENTRY_BYTES;
  return load<u32>(ray.top + ENTRY_BYTES);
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
function start(search: Search, ray: Ray, number: u32): u32 {
  ray.number = number;
  ray.top = bottomOf(ray);
  ray.isSweeping = false;
  store<u32>(ray.top, 0);
  return aim(ray, search.queries + 32 * number) ? rootLink(search) : 0;
}

function advance(search: RaySearch, lane: RayLane, laneNumber: u32, workspace: usize): void {
  const atNodes = changetype<usize>(lane) + FIELD_BYTES;
  const elsewhere = atNodes + 4 * LANE_RAYS;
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
    for (let i: u32 = 0; i < nodeCount; i++) {
      const row = search.links + 16 * rayIn(atNodes, i).link;
      touch(leftBox(search, row));
      touch(rightBox(search, row));
    }
    let visits = nodeCount;
    nodeCount = 0;
    for (let i: u32 = 0; i < visits; i++) {
      const ray = rayIn(atNodes, i);
      let link = inline.always(visitNode(search, ray, workspace));
      if (ray.top === bottomOf(ray) + ENTRY_BYTES * STACK_ENTRIES) {
        ray.isSweeping = true;
        ray.top = bottomOf(ray);
        link = MEMBER_LINK;
      }
      ray.link = link;
      setWord(atNodes, nodeCount, changetype<u32>(ray));
      setWord(elsewhere, otherCount, changetype<u32>(ray));
      nodeCount += <u32>isInner(link);
      otherCount += <u32>!isInner(link);
    }

    // Waiting for several rays makes fewer and longer passes.
    if (otherCount < nodeCount) continue;
    for (let i: u32 = 0; i < otherCount; i++) {
      const link = rayIn(elsewhere, i).link;
      if (link !== 0) touch(vertexAt(search.geometry, 3 * primitiveOf(search, link)));
    }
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
