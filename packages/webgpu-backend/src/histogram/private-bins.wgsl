// Counts in workgroup memory, for as many bins as fit there.

const JOINS_RUNS = false;

var<workgroup> private_counts: array<atomic<u32>, PRIVATE_WORDS>;

fn count_in(bin: u32, times: u32) {
  atomicAdd(&private_counts[bin], times);
}

fn flush_counts(t: u32) {
  for (var bin = t; bin < params.bins; bin += THREADS) {
    let count = atomicLoad(&private_counts[bin]);
    if count != 0u {
      add_counts(bin, count);
    }
  }
}
