// Puts a run's count where its kernels read it. The count is a word of `window` plus a number that arrives one byte
// at a time, as dynamic offsets into a table of 0 to 255: only that way does it travel inside the commands.

@group(1) @binding(1) var<uniform> byte1: u32;
@group(1) @binding(2) var<uniform> byte2: u32;
@group(1) @binding(3) var<uniform> byte3: u32;
@group(1) @binding(4) var<uniform> window_word: u32;
@group(1) @binding(5) var<storage, read> window: array<u32>;

fn run(group: u32, t: u32) {
  // The lowest byte takes the binding that other kernels know as the count.
  let count = window[window_word] + (run_count | (byte1 << 8u) | (byte2 << 16u) | (byte3 << 24u));
  store_count(0u, count);
  if count > params.capacity {
    store_status(0u, load_status(0u) | FAULT_COUNT);
  }
}
