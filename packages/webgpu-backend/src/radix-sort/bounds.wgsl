// The least and the greatest of some keys.

#import "./key.wgsl"

struct Bounds {
  least: Key,
  greatest: Key,
}

const NO_BOUNDS = Bounds(Key(NONE), Key());

// The least key is kept inverted, so that all four words are maxima and start from zero.
var<workgroup> extremes: array<atomic<u32>, 4>;

fn joined(a: Bounds, b: Bounds) -> Bounds {
  return Bounds(
    select(a.least, b.least, is_less(b.least, a.least)),
    select(a.greatest, b.greatest, is_less(a.greatest, b.greatest)),
  );
}

fn widened(bounds: Bounds, key: Key) -> Bounds {
  return joined(bounds, Bounds(compared(key), compared(key)));
}

fn workgroup_maxima(at: u32, own: vec2u) -> vec2u {
  atomicMax(&extremes[at], own.x);
  atomicMax(&extremes[at + 1u], own.y);
  workgroupBarrier();
  return vec2u(atomicLoad(&extremes[at]), atomicLoad(&extremes[at + 1u]));
}

// All invocations must call it, and a barrier must come between two calls.
fn workgroup_bounds(own: Bounds, t: u32) -> Bounds {
  let own_high = vec2u(~own.least.y, own.greatest.y);
  var high = own_high;
  if WIDE {
    high = workgroup_maxima(2u, own_high);
  }
  let low = workgroup_maxima(0u, select(vec2u(), vec2u(~own.least.x, own.greatest.x), own_high == high));
  workgroupBarrier();
  if t < 4u {
    atomicStore(&extremes[t], 0u);
  }
  return Bounds(~Key(low.x, high.x), Key(low.y, high.y));
}
