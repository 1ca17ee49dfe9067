// Nodes with up to four children, which a ray tests at once. One is made from a row of `links` and the rows below it.
import { setWord, touch, wordAt } from "../words";
import { isInner, leftBox, MEMBER_LINK, primitiveOf, rightBox, rootLink, Search } from "./search";
import { WIDE_NODE_BYTES, WIDENED_NODES } from "./sizes";

// Offsets in a node. Each axis has the four children's low planes, then their high ones.
export const AXIS_BYTES: u32 = 32;
/** A link is 0, or MEMBER_LINK and a primitive, or else a row of `links`. In a table it is a node of that instead. */
export const CHILD_LINKS: usize = 96;
/** For a table's node that is yet to be made: the row to make it from, and the next such node or 0. */
const SOURCE_ROW: usize = 112;
const NEXT_WAITING: usize = 116;

// Offsets in the workspace, each of a word for each child.
const BOXES: usize = 0;
const PRIORITIES: usize = 16;
const EMPTY_BOX: usize = 32;
export const WIDEN_WORKSPACE_BYTES: usize = 64;

/** The inner child with the greatest surface has the greatest priority. Its last two bits are its number. */
function setChild(search: Search, node: usize, child: u32, box: usize, link: u32, workspace: usize): void {
  // Its row may be needed next, and can be on its way while the box is.
  touch(search.links + 16 * select<u32>(link, 0, isInner(link)));
  const size = f32x4.sub(v128.load(box + 12), v128.load(box));
  const x = f32x4.extract_lane(size, 0);
  const y = f32x4.extract_lane(size, 1);
  const surface = reinterpret<u32>(x * y + (x + y) * f32x4.extract_lane(size, 2));
  setWord(workspace + BOXES, child, box);
  setWord(workspace + PRIORITIES, child, select<u32>(((surface << 1) & ~3) | 4 | child, 0, isInner(link)));
  setWord(node + CHILD_LINKS, child, link);
}

/** Opens inner children until there are `children` of them. */
export function widenRow(search: Search, firstRow: u32, children: u32, node: usize, workspace: usize): void {
  v128.store(workspace + EMPTY_BOX, f32x4.splat(Infinity));
  v128.store(workspace + EMPTY_BOX + 12, f32x4.splat(-Infinity));
  v128.store(workspace + BOXES, i32x4.splat(workspace + EMPTY_BOX));
  v128.store(workspace + PRIORITIES, i32x4.splat(0));
  v128.store(node + CHILD_LINKS, i32x4.splat(0));
  let opened: u32 = 0;
  let row = search.links + 16 * firstRow;
  for (let added: u32 = 1; added < children; added++) {
    setChild(search, node, opened, leftBox(search, row), load<u32>(row + 4), workspace);
    setChild(search, node, added, rightBox(search, row), load<u32>(row + 12), workspace);
    const priorities = workspace + PRIORITIES;
    const priority = max(max(wordAt(priorities, 0), wordAt(priorities, 1)), wordAt(priorities, 2));
    if (priority === 0) break;
    opened = priority & 3;
    row = search.links + 16 * wordAt(node + CHILD_LINKS, opened);
  }

  for (let child: u32 = 0; child < 4; child++) {
    const link = wordAt(node + CHILD_LINKS, child);
    if (link >= MEMBER_LINK) setWord(node + CHILD_LINKS, child, MEMBER_LINK | primitiveOf(search, link));
  }
  for (let side: usize = 0; side < 2; side++) {
    const a = v128.load(wordAt(workspace + BOXES, 0) + 12 * side);
    const b = v128.load(wordAt(workspace + BOXES, 1) + 12 * side);
    const c = v128.load(wordAt(workspace + BOXES, 2) + 12 * side);
    const d = v128.load(wordAt(workspace + BOXES, 3) + 12 * side);
    const abLow = v128.shuffle<u32>(a, b, 0, 4, 1, 5);
    const cdLow = v128.shuffle<u32>(c, d, 0, 4, 1, 5);
    const high = v128.shuffle<u64>(v128.shuffle<u32>(a, b, 2, 6, 3, 7), v128.shuffle<u32>(c, d, 2, 6, 3, 7), 0, 2);
    v128.store(node + 16 * side, v128.shuffle<u64>(abLow, cdLow, 0, 2));
    v128.store(node + 16 * side + AXIS_BYTES, v128.shuffle<u64>(abLow, cdLow, 1, 3));
    v128.store(node + 16 * side + 2 * AXIS_BYTES, high);
  }
}

/** It takes the place of a table's node 0, and starts as zeros. */
@unmanaged
class Progress {
  /** The first of the nodes that are yet to be made. */
  waiting: u32;
  nodeCount: u32;
}

function planNode(table: usize, number: u32, row: u32, nextWaiting: u32): void {
  store<u32>(table + WIDE_NODE_BYTES * number + SOURCE_ROW, row);
  store<u32>(table + WIDE_NODE_BYTES * number + NEXT_WAITING, nextWaiting);
}

/**
 * Makes some more of the table of a whole tree, and tells whether it is done. Its root is node 1. It goes depth first,
 * which is about the order of the tree's own memory.
 */
export function widenTree(searchAddress: usize, table: usize, workspace: usize): bool {
  const search = changetype<Search>(searchAddress);
  const progress = changetype<Progress>(table);
  let waiting = progress.waiting;
  let nodeCount = progress.nodeCount;
  if (nodeCount === 0 && isInner(rootLink(search))) {
    waiting = nodeCount = 1;
    planNode(table, 1, rootLink(search), 0);
  }
  for (let made = 0; made < WIDENED_NODES && waiting !== 0; made++) {
    const node = table + WIDE_NODE_BYTES * waiting;
    waiting = load<u32>(node + NEXT_WAITING);
    widenRow(search, load<u32>(node + SOURCE_ROW), 4, node, workspace);
    for (let child: u32 = 0; child < 4; child++) {
      const link = wordAt(node + CHILD_LINKS, child);
      planNode(table, nodeCount + 1, link, waiting);
      nodeCount += <u32>isInner(link);
      waiting = select(nodeCount, waiting, isInner(link));
      setWord(node + CHILD_LINKS, child, select(nodeCount, link, isInner(link)));
    }
  }
  progress.waiting = waiting;
  progress.nodeCount = nodeCount;
  return waiting === 0;
}
