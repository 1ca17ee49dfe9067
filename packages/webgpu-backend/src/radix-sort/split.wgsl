// Lists what is left to do for a range that a pass has split into buckets. A bucket that is longer than a window is a
// range of the next pass. Shorter ones share windows, as many as fit.

#import "./enlist.wgsl"
#import "./rank.wgsl"

const BEGINS_WINDOW = RADIX + 1u;

// No window reaches across the start of a bucket that does not fit one with the bucket before.
fn is_a_break(bucket: u32) -> bool {
  return staged(bucket + 1u) - staged(bucket - 1u) > WINDOW;
}

// Invocation t gives the length of the t-th bucket.
fn split_range(range: Range, bucket_length: u32, t: u32) {
  // Others may still be reading the tile from the stage.
  workgroupBarrier();
  let start = sums_before(vec2u(bucket_length), t).x;
  if t < RADIX {
    stage_word(t, start);
    stage_word(BEGINS_WINDOW + t, 0u);
    stage_word(RADIX, range.length);
  }
  workgroupBarrier();

  // The first bucket that would not fit a window that began with this one.
  var end = t + 1u;
  if t < RADIX {
    for (var step = RADIX / 2u; step > 0u; step /= 2u) {
      end += select(0u, step, end + step <= RADIX && staged(end + step) - start <= WINDOW);
    }
    // Windows form a chain from each break to the next.
    destinations[t] = select(end, RADIX, end < RADIX && is_a_break(end));
  }
  workgroupBarrier();
  if t < RADIX && (t == 0u || is_a_break(t)) {
    for (var bucket = t; bucket < RADIX; bucket = destinations[bucket]) {
      stage_word(BEGINS_WINDOW + bucket, 1u);
    }
  }
  workgroupBarrier();
  var length = 0u;
  if t < RADIX && staged(BEGINS_WINDOW + t) != 0u {
    length = staged(end) - start;
  }

  // Keys that are sorted but lie in scratch take one more pass over the same digit.
  let is_sorted = shift_of(range.digit) == params.low_bit;
  if is_sorted {
    length = select(0u, range.length, t == 0u);
  }
  let is_window = length <= WINDOW && !is_sorted;
  enlist_window(range.first + start, select(0u, length, is_window), params.side);
  let digit = select(digit_under(shift_of(range.digit)), range.digit & ~ONE_DIGIT, is_sorted);
  enlist_ranges(range.first + start, select(length, 0u, is_window), digit, params.pass_number + 1u, t);
}
