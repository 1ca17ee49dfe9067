// Finds the members that each box meets, from left to right.
import { NONE, setWord } from "../words";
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
  sweepLink,
  takeQuery,
  vertexAt,
} from "./search";
import { FIELD_BYTES, LANE_PAIRS, LANE_STEPS, PAIR_LANE_BYTES, PAIRS_AT, STACK_ENTRIES } from "./sizes";

/** After these fields come the stack, the pairs' first numbers and their second ones. */
@unmanaged
class PairLane extends Lane {
  /** The query under way. */
  number: u32;
  low: v128;
  high: v128;
  /** The members before this one are done. */
  nextMember: u32;
  link: u32;
  top: usize;
  isSweeping: bool;
}

function isBelow(low: v128, high: v128): bool {
  return (i32x4.bitmask(f32x4.le(low, high)) & 7) === 7;
}

function meets(box: usize, low: v128, high: v128): bool {
  return (i32x4.bitmask(v128.and(f32x4.le(v128.load(box), high), f32x4.le(low, v128.load(box + 12)))) & 7) === 7;
}

/** The address of a primitive's box. A triangle's is made in the workspace. */
function boxOf(search: Search, primitive: u32, workspace: usize): usize {
  const geometry = search.geometry;
  if (geometry.boxes !== 0) return geometry.boxes + 24 * primitive;
  let low = f32x4.splat(Infinity);
  let high = f32x4.splat(-Infinity);
  for (let corner = 3 * primitive; corner < 3 * primitive + 3; corner++) {
    const vertex = v128.load(vertexAt(geometry, corner));
    low = f32x4.pmin(low, vertex);
    high = f32x4.pmax(high, vertex);
  }
  v128.store(workspace, low);
  v128.store(workspace + 12, high);
  return workspace;
}

/** Gives the first link. A member is paired only with those after it. */
function start(search: Search, lane: PairLane, query: u32, workspace: usize): u32 {
  let box = search.queries + 24 * query;
  lane.number = query;
  lane.nextMember = 0;
  if (search.queries === 0) {
    if (!isUsed(search, query)) return 0;
    box = boxOf(search, primitiveOf(search, query), workspace);
    lane.number = numberOf(search, primitiveOf(search, query));
    lane.nextMember = query + 1;
  }
  lane.low = v128.load(box);
  lane.high = v128.load(box + 12);
  lane.isSweeping = false;
  return isBelow(lane.low, lane.high) ? rootLink(search) : 0;
}

function visitMember(search: Search, lane: PairLane, member: u32, workspace: usize): void {
  if (member < lane.nextMember) return;
  lane.nextMember = member + 1;
  const primitive = primitiveOf(search, member);
  const box = boxOf(search, primitive, workspace);
  const number = numberOf(search, primitive);
  const swaps = (search.queries === 0) & (number < lane.number);
  const firsts = changetype<usize>(lane) + PAIRS_AT;
  setWord(firsts, lane.held, select(number, lane.number, swaps));
  setWord(firsts + 4 * LANE_PAIRS, lane.held, select(lane.number, number, swaps));
  lane.held += <u32>(meets(box, lane.low, lane.high) & isBelow(v128.load(box), v128.load(box + 12)));
}

/** Advances the lane `begin`, whose earlier pairs the driver has taken. */
export function findPairs(begin: u32, _end: u32, workspace: usize, searchAddress: usize, lanes: usize): void {
  const search = changetype<Search>(searchAddress);
  const lane = changetype<PairLane>(lanes + begin * PAIR_LANE_BYTES);
  const bottom = changetype<usize>(lane) + FIELD_BYTES;
  let link = lane.link;
  let top = lane.top;
  lane.held = 0;
  store<u32>(bottom, 0);
  for (let steps = 0; steps < LANE_STEPS; steps++) {
    if (isInner(link)) {
      const row = search.links + 16 * link;
      const meetsRight = meets(rightBox(search, row), lane.low, lane.high);
      if (link > lane.nextMember && meets(leftBox(search, row), lane.low, lane.high)) {
        store<u32>(top + 4, load<u32>(row + 12));
        top += 4 * <u32>meetsRight;
        link = load<u32>(row + 4);
        if (top < bottom + 4 * (STACK_ENTRIES - 1)) continue;
        lane.isSweeping = true;
        link = sweepLink(search, lane.nextMember);
        continue;
      }
      if (meetsRight) {
        link = load<u32>(row + 12);
        continue;
      }
    } else if (link !== 0) {
      if (lane.held === LANE_PAIRS) break;
      inline.always(visitMember(search, lane, link & ~MEMBER_LINK, workspace));
    } else {
      const query = takeQuery(search, lane, begin);
      lane.isDone = <u32>(query === NONE);
      if (query === NONE) break;
      link = start(search, lane, query, workspace);
      top = bottom;
      continue;
    }
    link = lane.isSweeping ? sweepLink(search, lane.nextMember) : load<u32>(top);
    top -= lane.isSweeping ? 0 : 4;
  }
  lane.link = link;
  lane.top = top;
}
