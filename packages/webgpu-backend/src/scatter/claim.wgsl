// Combines what each value stands for into its slot, by an operation for which order does not matter: its position if
// the last or first wins, else the value itself. Zero always means "nothing".
//
// One dispatch takes only the slots in its window, because atomics are several times faster inside the cache.
#import "../runtime/raise.wgsl"
#import "../scan/carry.wgsl"
#import "../shared/hot-slots.wgsl"
#import "../shared/order.wgsl"

fn claim_of(i: u32) -> u32 {
  if BY_POSITION {
    return select(i + 1u, NONE - i, params.least != 0u);
  }
  if COMBINE == COMBINE_MAX {
    return extremum_key(Order(params.float_mask, params.sign_flip), params.least != 0u, load_values(i));
  }
  return load_values(i);
}

fn note_carry(made: Deposit) {
  let carry = carry_of(made.before + made.value, params.value_sign, made.value, params.value_sign);
  if HAS_wrapped && carry != 0u {
    add_carries(made.slot, carry);
    if load_wrapped(0u) == 0u {
      store_wrapped(0u, 1u);
    }
  }
}

fn run(group: u32, t: u32) {
  let count = row_count();
  let tiles = ceil_div(count, THREADS * ITEMS);
  if group >= min(tiles, params.groups) {
    return;
  }
  for (var tile = group; tile < tiles; tile += params.groups) {
    var slots = array<u32, ITEMS>();
    var claims = array<u32, ITEMS>();
    @unroll for (var k = 0u; k < ITEMS; k++) {
      let i = (tile * ITEMS + k) * THREADS + t;
      slots[k] = select(NONE, load_indices(i), i < count);
      claims[k] = claim_of(i);
    }
    var made = array<Deposit, ITEMS>();
    @unroll for (var k = 0u; k < ITEMS; k++) {
      let slot = slots[k];
      if slot - params.window_start >= params.window_length {
        if slot >= params.length && slot != NONE {
          raise(FAULT_INDEX);
        }
      } else if claims[k] != 0u {
        made[k] = deposit(slot, claims[k]);
      } else if HAS_hits && (load_hits(slot / 32u) & (1u << (slot % 32u))) == 0u {
        // A min or max that equals the identity still replaces a slot's zero.
        or_hits(slot / 32u, 1u << (slot % 32u));
      }
    }
    // Apart from the deposits, so that none of them waits for the answer to the one before.
    @unroll for (var k = 0u; k < ITEMS; k++) {
      note_carry(made[k]);
    }
  }
  workgroupBarrier();
  for (var line = t; line < HOT_LINES; line += THREADS) {
    note_carry(flush_line(line));
  }
}
