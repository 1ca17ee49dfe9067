// Starts a run by putting its count where its kernels read it. Twin: counts.ts.
//
// The arguments arrive one byte at a time, as dynamic offsets into a table of 0 to 255: only that way do they travel
// inside the commands.
#import "./records.wgsl"

// The count, or the byte offset of the word that holds it.
@group(0) @binding(0) var<uniform> byte0: u32;
@group(0) @binding(1) var<uniform> byte1: u32;
@group(0) @binding(2) var<uniform> byte2: u32;
@group(0) @binding(3) var<uniform> byte3: u32;
// Zero for a number, and else one more than the word's index in `window`.
@group(0) @binding(4) var<uniform> source: u32;
@group(0) @binding(5) var<storage, read> window: array<u32>;
@group(0) @binding(6) var<storage, read> records: array<Record>;
@group(0) @binding(7) var<storage, read_write> run: Run;
@group(0) @binding(8) var<storage, read_write> run_count: u32;

@compute @workgroup_size(1)
fn main() {
  let number = byte0 | (byte1 << 8u) | (byte2 << 16u) | (byte3 << 24u);
  if source == 0u {
    run_count = number;
    return;
  }
  run_count = window[source - 1u];
  run.count_from_memory = window[source - 1u];
  run.count_faults = faults_between(0u, number, number + min(4u, NONE - number));
}
