/** Some drivers end a loop that runs too long. Work may come to several times what was expected. */
const MAX_TURNS = 8;

/**
 * For workgroups that take pieces of work in turn, `params.stride` apart. A dispatch that finds nothing to do then
 * costs little, and browsers that clear workgroup memory slowly do so less often.
 */
export function strideFor(expectedPieces: number, wantedGroups: number): number {
  // A multiple, or the few workgroups left over would take as long again as all the others.
  return wantedGroups * Math.max(1, Math.ceil(expectedPieces / MAX_TURNS / wantedGroups));
}

/** The words at the end of the stage in which running-sums.wgsl adds up one word from each of these invocations. */
export const sumCells = (threads: number): number => threads + threads / 16;
