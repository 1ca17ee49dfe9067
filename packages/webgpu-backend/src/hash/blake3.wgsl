// BLAKE3's compression function, chunks and parents. The state is four rows, so one G mixes four columns at once.

const BLOCK_BYTES = 64u;
const CHUNK_BYTES = 1024u;
const CHUNK_START = 1u;
const CHUNK_END = 2u;
const PARENT = 4u;
const ROOT = 8u;
const IV = vec4u(0x6a09e667u, 0xbb67ae85u, 0x3c6ef372u, 0xa54ff53au);

struct Cv {
  low: vec4u,
  high: vec4u,
}

// Sixteen words: a block of the message, or the state.
struct Rows {
  a: vec4u,
  b: vec4u,
  c: vec4u,
  d: vec4u,
}

// A compression that has not been done yet, because the root needs another flag.
struct Node {
  cv: Cv,
  block: Rows,
  counter: vec2u,
  block_bytes: u32,
  flags: u32,
}

fn key_words() -> Cv {
  return Cv(
    vec4u(params.key0, params.key1, params.key2, params.key3),
    vec4u(params.key4, params.key5, params.key6, params.key7),
  );
}

fn rotate_right(x: vec4u, bits: u32) -> vec4u {
  return (x >> vec4u(bits)) | (x << vec4u(32u - bits));
}

fn g(state: Rows, x: vec4u, y: vec4u) -> Rows {
  var s = state;
  s.a += s.b + x;
  s.d = rotate_right(s.d ^ s.a, 16u);
  s.c += s.d;
  s.b = rotate_right(s.b ^ s.c, 12u);
  s.a += s.b + y;
  s.d = rotate_right(s.d ^ s.a, 8u);
  s.c += s.d;
  s.b = rotate_right(s.b ^ s.c, 7u);
  return s;
}

fn mix_round(state: Rows, m: Rows) -> Rows {
  let columns = g(state, vec4u(m.a.xz, m.b.xz), vec4u(m.a.yw, m.b.yw));
  let slanted = Rows(columns.a, columns.b.yzwx, columns.c.zwxy, columns.d.wxyz);
  let diagonals = g(slanted, vec4u(m.c.xz, m.d.xz), vec4u(m.c.yw, m.d.yw));
  return Rows(diagonals.a, diagonals.b.wxyz, diagonals.c.zwxy, diagonals.d.yzwx);
}

fn permute(m: Rows) -> Rows {
  return Rows(
    vec4u(m.a.z, m.b.z, m.a.w, m.c.z),
    vec4u(m.b.w, m.a.x, m.b.x, m.d.y),
    vec4u(m.a.y, m.c.w, m.d.x, m.b.y),
    vec4u(m.c.y, m.d.z, m.d.w, m.c.x),
  );
}

fn compress(node: Node) -> Rows {
  var s = Rows(node.cv.low, node.cv.high, IV, vec4u(node.counter, node.block_bytes, node.flags));
  var m = node.block;
  @unroll for (var r = 0u; r < 7u; r++) {
    s = mix_round(s, m);
    m = permute(m);
  }
  return Rows(s.a ^ s.c, s.b ^ s.d, s.c ^ node.cv.low, s.d ^ node.cv.high);
}

fn chaining_value(node: Node) -> Cv {
  let out = compress(node);
  return Cv(out.a, out.b);
}

fn parent_node(left: Cv, right: Cv) -> Node {
  let block = Rows(left.low, left.high, right.low, right.high);
  return Node(key_words(), block, vec2u(), BLOCK_BYTES, params.flags | PARENT);
}

fn load_cv(i: u32) -> Cv {
  return Cv(load4_cvs(2u * i), load4_cvs(2u * i + 1u));
}
