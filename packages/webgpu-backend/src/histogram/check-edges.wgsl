#import "../runtime/raise.wgsl"
#import "../shared/each.wgsl"
#import "./edges.wgsl"

fn each(bin: u32) {
  let upper = edge(bin + 1u);
  if edge(bin) >= upper || upper > greatest_key(Order(params.float_mask, params.sign_flip)) {
    raise(FAULT_EDGES);
  }
}
