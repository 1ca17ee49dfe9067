import { wordAt } from "../words";
import { MEMBER_LINK } from "./search";

/** Writes the node over leaves `first` to `last` into its parent's row. */
function linkNode(links: usize, splits: usize, leaves: u32, first: u32, last: u32, box: u32, link: u32): void {
  const isLeft = (last + 1 < leaves) & (wordAt(splits, 3 * last + 1) === first);
  const child = links + select<u32>(16 * last + 16, 16 * first + 8, isLeft);
  store<u32>(child, box);
  store<u32>(child + 4, link);
}

export function linkTree(
  begin: u32,
  end: u32,
  _workspace: usize,
  leafBoxes: usize,
  splits: usize,
  leaves: u32,
  links: usize,
): void {
  if (begin === 0) store<u64>(links, 0);
  for (let leaf = begin; leaf < end; leaf++) {
    if (leaf >= leaves) {
      v128.store(links + 16 * leaf, i32x4.splat(0));
      continue;
    }
    linkNode(links, splits, leaves, leaf, leaf, wordAt(leafBoxes, leaf), MEMBER_LINK | leaf);
    const split = splits + 12 * leaf;
    if (leaf + 1 < leaves)
      linkNode(links, splits, leaves, wordAt(split, 1), wordAt(split, 2), wordAt(split, 0), leaf + 1);
  }
}
