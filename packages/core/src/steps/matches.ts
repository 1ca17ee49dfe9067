/** Matches, in rows of four words, and the rules that they feed. A hit is one (match, entry) pair. */
export interface MatchInputs<O> {
  readonly matches: O;
  /** Rows of two words. */
  readonly ranges: O;
  readonly ruleIds: O;
  readonly stringIds: O;
  readonly ruleCount: number;
  readonly maxStrings: number;
}

/** A cell is one string of one rule. All four outputs are written whole. */
export interface MatchOutputs<O> {
  readonly maxPositions: number;
  readonly bitmaps: O;
  readonly counts: O;
  readonly positions: O;
  readonly lengths: O;
}

/** The whole of `scatterMatches` as one loop. Faults: `match`, and `hits` past `maxHits`, which is below 2^32. */
export interface ScatterMatchesStep<O> extends MatchInputs<O>, MatchOutputs<O> {
  readonly kind: "scatterMatches";
  readonly engines?: "serial";
  readonly maxHits: number;
}

/** How many entries each match feeds. A match that is faulty in itself feeds none. Faults: `match`. */
export interface CountHitsStep<O> extends MatchInputs<O> {
  readonly kind: "countHits";
  readonly engines?: "parallel";
  readonly fanOuts: O;
}

/**
 * Lists the cell and the match of each hit, in the order of the serial loop. `hitCount` gets the number of hits, and is
 * the count of `cells` and `sources`. Faults: `match`, and `hits` if they do not fit in those.
 */
export interface ListHitsStep<O> extends MatchInputs<O> {
  readonly kind: "listHits";
  readonly engines?: "parallel";
  readonly fanOuts: O;
  /** The wrapping exclusive scan of `fanOuts`, and its total. */
  readonly starts: O;
  readonly total: O;
  readonly hitCount: O;
  readonly cells: O;
  readonly sources: O;
}

/** Fills the outputs from hits that are sorted by cell. */
export interface FillCellsStep<O> extends MatchOutputs<O> {
  readonly kind: "fillCells";
  readonly engines?: "parallel";
  readonly matches: O;
  readonly maxStrings: number;
  readonly cells: O;
  readonly sources: O;
}

export type MatchSteps<O> = ScatterMatchesStep<O> | CountHitsStep<O> | ListHitsStep<O> | FillCellsStep<O>;
