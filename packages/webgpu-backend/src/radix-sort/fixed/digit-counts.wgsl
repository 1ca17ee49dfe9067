// Makes workgroup-scan.wgsl add two counts at once: a digit's keys in one tile, and in the whole input.

alias Item = vec2u;

fn combine(a: Item, b: Item) -> Item {
  return a + b;
}
