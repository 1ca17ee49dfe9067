// Scans terms and totals of one word while reading the input once: each tile publishes its own total, looks back over earlier
// tiles until one has published a running total, and publishes its own (Merrill and Garland, 2016). WebGPU does not
// promise that an earlier workgroup ever gets to run, so a tile that stays silent is totalled by whoever needs it.
//
// Only single atomic words pass between workgroups. A total is two of them, each with half its bits and the state.
#import "../runtime/raise.wgsl"
#import "../shared/workgroup-scan.wgsl"
#import "./store-quad.wgsl"
#import kind

const TILE = THREADS * ROWS * 4u;
const SILENT = 0u;
const OWN_TOTAL = 1u;
const RUNNING_TOTAL = 2u;

// One entry for each quad of the tile, padded so that runs of ROWS entries start in different banks.
var<workgroup> quad_totals: array<u32, THREADS * ROWS + THREADS * ROWS / 32u>;
// WINDOW minus the distance to the nearest tile that has a running total, and to the nearest silent one.
var<workgroup> nearest: array<atomic<u32>, 2>;
var<workgroup> distances: vec2u;

fn padded(i: u32) -> u32 {
  return i + i / 32u;
}

fn publish(tile: u32, state: u32, total: Total) {
  store_states(STATE_WORDS * tile, (state << 16u) | (total[0] & 0xffffu));
  store_states(STATE_WORDS * tile + 1u, (state << 16u) | (total[0] >> 16u));
}

// A tile's state and total. Halves from different moments count as silence.
fn poll(tile: u32) -> vec2u {
  for (var attempt = 0u; attempt < params.patience; attempt++) {
    let low = load_states(STATE_WORDS * tile);
    let high = load_states(STATE_WORDS * tile + 1u);
    if low >> 16u != SILENT && low >> 16u == high >> 16u {
      return vec2u(low >> 16u, (high << 16u) | (low & 0xffffu));
    }
  }
  return vec2u(SILENT, 0u);
}

fn quad_total(quad: vec4u) -> Total {
  return add(add(lift(quad.xx), lift(quad.yy)), add(lift(quad.zz), lift(quad.ww)));
}

fn total_before(tile: u32, tiles: u32, t: u32) -> Total {
  var share = Total();
  // This word stays zero. Uncleared states spoil only a race, so the self-test could miss them without it.
  if tile == 0u && t == 0u {
    share = Total(load_states(STATE_WORDS * tiles));
  }
  var end = tile;
  while end > 0u {
    var seen = vec2u(OWN_TOTAL, 0u);
    if t < min(end, WINDOW) {
      seen = poll(end - 1u - t);
    }
    if seen.x != OWN_TOTAL {
      atomicMax(&nearest[u32(seen.x == SILENT)], WINDOW - t);
    }
    workgroupBarrier();
    if t == 0u {
      distances = WINDOW - vec2u(atomicExchange(&nearest[0], 0u), atomicExchange(&nearest[1], 0u));
    }
    let found = workgroupUniformLoad(&distances);
    if t <= min(found.x, found.y) {
      share = add(share, Total(seen.y));
    }
    if found.x < found.y {
      break;
    }
    end -= min(end, min(found.y + 1u, WINDOW));
    if found.y < WINDOW {
      for (var row = 0u; row < params.rows; row++) {
        share = add(share, quad_total(load_quad((end * ROWS + row) * THREADS + t).low));
      }
    }
  }
  return workgroup_scan(share, t).total;
}

// Pads the last tile with the identity. Whole tiles have a branch of their own, which makes the scan a fifth faster.
fn load_rows(first_quad: u32, is_whole: bool) -> array<vec4u, ROWS> {
  var quads = array<vec4u, ROWS>();
  if is_whole {
    @unroll for (var row = 0u; row < ROWS; row++) {
      quads[row] = load_quad(first_quad + row * THREADS).low;
    }
  } else {
    @unroll for (var row = 0u; row < ROWS; row++) {
      let quad = first_quad + row * THREADS;
      let used = vec4u(4u * quad) + vec4u(0u, 1u, 2u, 3u) < vec4u(row_count());
      quads[row] = select(vec4u(lower(Total()).x), load_quad(quad).low, used);
    }
  }
  return quads;
}

fn run(tile: u32, t: u32) {
  let count = row_count();
  let tiles = max(1u, ceil_div(count, TILE));
  if tile >= tiles {
    return;
  }
  let first_quad = tile * ROWS * THREADS + t;
  let quads = load_rows(first_quad, (tile + 1u) * TILE <= count);
  @unroll for (var row = 0u; row < ROWS; row++) {
    quad_totals[padded(row * THREADS + t)] = quad_total(quads[row])[0];
  }
  workgroupBarrier();

  // Quads were loaded a row at a time for the sake of memory, and are scanned in runs for the sake of order.
  var own = Total();
  @unroll for (var i = 0u; i < ROWS; i++) {
    own = add(own, Total(quad_totals[padded(t * ROWS + i)]));
  }
  let scanned = workgroup_scan(own, t);
  if t == 0u {
    publish(tile, OWN_TOTAL, scanned.total);
  }
  var start = scanned.before;
  @unroll for (var i = 0u; i < ROWS; i++) {
    let next = add(start, Total(quad_totals[padded(t * ROWS + i)]));
    quad_totals[padded(t * ROWS + i)] = start[0];
    start = next;
  }

  let before = total_before(tile, tiles, t);
  if t == 0u {
    publish(tile, RUNNING_TOTAL, add(before, scanned.total));
    if tile + 1u == tiles {
      store_total(0u, lower(add(before, scanned.total)).x >> (32u - 32u / PER_WORD_total));
    }
  }
  var misfit = NONE;
  @unroll for (var row = 0u; row < ROWS; row++) {
    var sum = add(before, Total(quad_totals[padded(row * THREADS + t)]));
    var results = vec4u();
    @unroll for (var k = 0u; k < 4u; k++) {
      let term = vec2u(quads[row][k]);
      let next = add(sum, lift(term));
      results[k] = lower(Total(select(sum[0], next[0], params.inclusive != 0u))).x;
      misfit = min(misfit, select(4u * THREADS * row + k, NONE, fits(next, term)));
      sum = next;
    }
    store_quad(first_quad + row * THREADS, results, count);
  }
  if CHECKED && misfit != NONE {
    raise(fault_at(FAULT_OVERFLOW, 4u * first_quad + misfit + 1u - params.inclusive));
  }
}
