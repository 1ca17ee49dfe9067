// Makes workgroup-scan.wgsl add words.

alias Item = u32;

fn combine(a: u32, b: u32) -> u32 {
  return a + b;
}
