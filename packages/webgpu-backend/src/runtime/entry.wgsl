// Part of every kernel. The host declares `params`, THREADS, the kernel's constants and its arrays' accessors.

const NONE = 0xffffffffu;

@group(1) @binding(0) var<uniform> run_count: u32;

// How many rows of the extent this run uses.
fn row_count() -> u32 {
  return min(params.capacity, run_count);
}

fn ceil_div(a: u32, b: u32) -> u32 {
  return a / b + u32(a % b != 0u);
}

// Workgroups are laid out in rows to pass the limit on one dimension, so a kernel can get more than it asked for.
@compute @workgroup_size(THREADS)
fn main(
  @builtin(workgroup_id) id: vec3u,
  @builtin(num_workgroups) grid: vec3u,
  @builtin(local_invocation_index) t: u32,
) {
  run(id.y * grid.x + id.x, t);
}
