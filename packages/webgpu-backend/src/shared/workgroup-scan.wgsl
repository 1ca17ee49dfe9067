// An exclusive scan across a workgroup, of `Item`s under `combine`, whose identity is all zeros.
// The items are laid out in rows, and one invocation scans each row, which makes for few accesses and barriers.

// Defines `Item` and `combine`.
#import item

const SCAN_ROW = 16u;
const SCAN_ROWS = SCAN_WIDTH / SCAN_ROW;

// Rows are padded by one, so that those invocations hit different banks. The padding holds the row's total.
var<workgroup> scan_cells: array<Item, SCAN_ROWS * (SCAN_ROW + 1u)>;
var<workgroup> scan_rows: array<Item, SCAN_ROWS + 1u>;

struct Scanned {
  before: Item,
  total: Item,
}

// Invocations from SCAN_WIDTH on take no part, but all must call it. Two calls need no barrier between them.
fn workgroup_scan(item: Item, t: u32) -> Scanned {
  let cell = min(t, SCAN_WIDTH - 1u) + min(t, SCAN_WIDTH - 1u) / SCAN_ROW;
  if t < SCAN_WIDTH {
    scan_cells[cell] = item;
  }
  workgroupBarrier();
  if t < SCAN_ROWS {
    var sum = Item();
    for (var i = 0u; i < SCAN_ROW; i++) {
      let next = combine(sum, scan_cells[t * (SCAN_ROW + 1u) + i]);
      scan_cells[t * (SCAN_ROW + 1u) + i] = sum;
      sum = next;
    }
    scan_cells[t * (SCAN_ROW + 1u) + SCAN_ROW] = sum;
  }
  workgroupBarrier();
  var in_row = Item();
  if t < SCAN_WIDTH {
    in_row = scan_cells[cell];
  }
  if t == 0u {
    var sum = Item();
    for (var row = 0u; row < SCAN_ROWS; row++) {
      scan_rows[row] = sum;
      sum = combine(sum, scan_cells[row * (SCAN_ROW + 1u) + SCAN_ROW]);
    }
    scan_rows[SCAN_ROWS] = sum;
  }
  workgroupBarrier();
  return Scanned(combine(scan_rows[min(t / SCAN_ROW, SCAN_ROWS)], in_row), scan_rows[SCAN_ROWS]);
}
