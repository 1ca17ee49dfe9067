// Counts in more bins than workgroup memory has words for. It stands in for private-bins.wgsl.
//
// Busy bins get a line. The first 8 · PRIVATE_WORDS of the others have four bits each, and the rest go straight out.
#import "../shared/hot-slots.wgsl"

// Sorted values would fill their four bits again and again, so four equal ones go together.
const JOINS_RUNS = PRIVATE_WORDS > 0u;

var<workgroup> packed_counts: array<atomic<u32>, max(PRIVATE_WORDS, 1u)>;
var<workgroup> group_has_packed: atomic<u32>;
var<private> has_packed = false;

fn count_in_four_bits(bin: u32) {
  has_packed = true;
  let shift = 4u * (bin % 8u);
  var before = atomicAdd(&packed_counts[bin / 8u], 1u << shift) >> shift;
  // A full counter has lost 16, and has carried 1 into the next, which may have been full too.
  for (var full = bin; before % 16u == 15u && full < params.bins; full++) {
    add_counts(full, 16u);
    if full % 8u != 7u && full + 1u < params.bins {
      add_counts(full + 1u, NONE);
    }
    before /= 16u;
  }
}

fn count_in(bin: u32, times: u32) {
  if gets_line(bin) {
    atomicAdd(&hot_words[line_of(bin)], times);
  } else if times == 1u && bin / 8u < PRIVATE_WORDS {
    count_in_four_bits(bin);
  } else {
    add_counts(bin, times);
  }
}

fn flush_counts(t: u32) {
  for (var line = t; line < HOT_LINES; line += THREADS) {
    let count = atomicLoad(&hot_words[line]);
    if count != 0u {
      add_counts(owner_of(line), count);
    }
  }
  if has_packed {
    atomicStore(&group_has_packed, 1u);
  }
  workgroupBarrier();
  let packed_bins = min(params.bins, 8u * PRIVATE_WORDS) * atomicLoad(&group_has_packed);
  for (var bin = t; bin < packed_bins; bin += THREADS) {
    let count = (atomicLoad(&packed_counts[bin / 8u]) >> (4u * (bin % 8u))) % 16u;
    if count != 0u {
      add_counts(bin, count);
    }
  }
}
