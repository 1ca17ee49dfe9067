// The frame of a kernel of `map`. A batch is ROWS consecutive rows, numbered from the start of the dispatch's piece.
// The generated `compute_batches(first, end, count)` does every THREADS-th batch from `first`.

fn run(group: u32, t: u32) {
  let count = row_count() - min(row_count(), params.rows_before);
  let batches = ceil_div(count, ROWS);
  let span = params.turns * THREADS;
  if group < ceil_div(batches, span) {
    let start = group * span;
    compute_batches(start + t, start + min(span, batches - start), count);
  }
}

// They come from memory, so that no compiler knows them.
fn hidden_zeros() -> vec2u {
  return load4_data(0u).xy;
}

// What to add to a word to replace one narrow element of it. Other invocations may be replacing the rest meanwhile.
fn replacing(word: u32, element: u32, bits: u32, value: u32) -> u32 {
  let shift = (element * bits) % 32u;
  let mask = ((1u << bits) - 1u) << shift;
  return ((value << shift) & mask) - (word & mask);
}
