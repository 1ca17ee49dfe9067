// Where the total of a span is kept for each window: a `Total`, and then whether a segment starts in the span.
// Entry 0 is for what earlier pieces carried over.
fn partial_at(entry: u32, window: u32) -> u32 {
  return (window * params.entries + entry) * (TOTAL_WORDS + 1u);
}
