#import "../runtime/raise.wgsl"

fn run(group: u32, t: u32) {
  if load_condition(0u) != 0u {
    raise(params.fault);
  }
}
