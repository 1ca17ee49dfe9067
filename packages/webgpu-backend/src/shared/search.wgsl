// Binary search in a rising `table`.

// How many of the first `length` entries are at most `value`.
fn entries_up_to(value: u32, length: u32) -> u32 {
  var low = 0u;
  var high = length;
  while low < high {
    let middle = low + (high - low) / 2u;
    if load_table(middle) <= value {
      low = middle + 1u;
    } else {
      high = middle;
    }
  }
  return low;
}
