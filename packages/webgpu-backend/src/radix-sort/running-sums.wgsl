// Exclusive sums of one or two words across a workgroup. A sort waits on this for every tile, so unlike the general
// scan it loads a whole row before it adds any of it.

#import "./stage.wgsl"

const SUM_ROWS = SCAN_WIDTH / 16u;
const ALL_SUM_ROWS = SCANS * SUM_ROWS;

// The cells lie at the end of the stage. Rows of 16 are padded by one, so that the invocations that scan them hit
// different banks.
const CELLS_AT = STAGE_WORDS - 17u * ALL_SUM_ROWS;

var<workgroup> row_totals: array<u32, ALL_SUM_ROWS>;
var<workgroup> row_starts: array<u32, ALL_SUM_ROWS>;

// Invocations from SCAN_WIDTH on take no part, but all must call it. Nobody may still be using the end of the stage.
fn sums_before(own: vec2u, t: u32) -> vec2u {
  let column = min(t, SCAN_WIDTH - 1u);
  let cell = CELLS_AT + column + column / 16u;
  @unroll for (var scan = 0u; scan < SCANS; scan++) {
    if t < SCAN_WIDTH {
      atomicStore(&stage[scan * 17u * SUM_ROWS + cell], own[scan]);
    }
  }
  workgroupBarrier();
  let row = min(t, ALL_SUM_ROWS - 1u);
  if t < ALL_SUM_ROWS {
    var sum = 0u;
    @unroll for (var half = 0u; half < 2u; half++) {
      var cells = array<u32, 8>();
      @unroll for (var i = 0u; i < 8u; i++) {
        cells[i] = atomicLoad(&stage[CELLS_AT + 17u * row + 8u * half + i]);
      }
      @unroll for (var i = 0u; i < 8u; i++) {
        atomicStore(&stage[CELLS_AT + 17u * row + 8u * half + i], sum);
        sum += cells[i];
      }
    }
    row_totals[row] = sum;
  }
  workgroupBarrier();
  if t < ALL_SUM_ROWS {
    var sum = 0u;
    for (var i = 0u; i < SUM_ROWS; i++) {
      sum += select(0u, row_totals[row / SUM_ROWS * SUM_ROWS + i], i < row % SUM_ROWS);
    }
    row_starts[row] = sum;
  }
  workgroupBarrier();
  var before = vec2u();
  @unroll for (var scan = 0u; scan < SCANS; scan++) {
    before[scan] = row_starts[scan * SUM_ROWS + column / 16u] + atomicLoad(&stage[scan * 17u * SUM_ROWS + cell]);
  }
  return before;
}
