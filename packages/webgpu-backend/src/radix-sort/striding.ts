/** Some drivers end a loop that runs too long. Work may come to several times what was expected. */
const MAX_TURNS = 8;

/**
 * For workgroups that take pieces of work in turn, `params.stride` apart. A dispatch that finds nothing to do then
 * costs little, and browsers that clear workgroup memory slowly do so less often.
 */
export function strideFor(expectedPieces: number, wantedGroups: number): number {
  return Math.max(wantedGroups, Math.ceil(expectedPieces / MAX_TURNS));
}
