// One level of workgroups in a hash tree. Each merges `params.fan_in` leaves into one chaining value. The leaves are
// chunks of `data`, or the chaining values of the level below. At the root every workgroup merges the same leaves, and
// each writes its own blocks of the output.

#import "./blake3.wgsl"
#import "./chunk.wgsl"

var<workgroup> level: array<Cv, THREADS>;

// Merging neighbours, and carrying an odd last one up, gives BLAKE3's left-heavy tree.
fn merge_down_to(goal: u32, leaves: u32, t: u32) {
  for (var width = leaves; width > goal; width = ceil_div(width, 2u)) {
    workgroupBarrier();
    var merged = Cv();
    if 2u * t < width {
      merged = level[2u * t];
    }
    if 2u * t + 1u < width {
      merged = chaining_value(parent_node(merged, level[2u * t + 1u]));
    }
    workgroupBarrier();
    if 2u * t < width {
      level[t] = merged;
    }
  }
  workgroupBarrier();
}

fn store_row(word: u32, row: vec4u) {
  @unroll for (var k = 0u; k < 4u; k++) {
    if word + k < params.out_words {
      store_word_out(word + k, row[k]);
    }
  }
}

fn run(group: u32, t: u32) {
  let first = select(group * params.fan_in, 0u, IS_ROOT);
  if first >= params.capacity {
    return;
  }
  let leaves = min(params.capacity - first, params.fan_in);
  // A message of one chunk has that chunk as its root, which every invocation needs.
  let lone_chunk = IS_ROOT && leaves == 1u;
  var node = Node();
  if t < leaves || lone_chunk {
    let leaf = select(first + t, 0u, lone_chunk);
    if FROM_CHUNKS {
      // Subtrees are aligned to their size, so this never carries.
      node = chunk_node(leaf * CHUNK_BYTES, params.data_bytes, vec2u(params.first_chunk + leaf, params.first_chunk_high));
      level[t] = chaining_value(node);
    } else {
      level[t] = load_cv(leaf);
    }
  }
  merge_down_to(select(1u, 2u, IS_ROOT), leaves, t);

  let block = group * THREADS + t;
  if !IS_ROOT {
    if t == 0u {
      store_row(8u * group, level[0].low);
      store_row(8u * group + 4u, level[0].high);
    }
  } else if block < ceil_div(params.out_words, 16u) {
    if !lone_chunk {
      node = parent_node(level[0], level[1]);
    }
    node.counter = vec2u(block, 0u);
    node.flags |= ROOT;
    let out = compress(node);
    store_row(16u * block, out.a);
    store_row(16u * block + 4u, out.b);
    store_row(16u * block + 8u, out.c);
    store_row(16u * block + 12u, out.d);
  }
}
