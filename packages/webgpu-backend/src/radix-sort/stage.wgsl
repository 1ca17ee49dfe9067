// Workgroup memory that each phase of a kernel uses in its own way. It is where keys change places, so that
// neighbouring invocations can then write neighbours.

var<workgroup> stage: array<atomic<u32>, STAGE_WORDS>;
var<workgroup> votes: atomic<u32>;
var<workgroup> verdict: u32;

fn staged(slot: u32) -> u32 {
  return atomicLoad(&stage[slot]);
}

fn stage_word(slot: u32, word: u32) {
  atomicStore(&stage[slot], word);
}

// Whether `offset` is under `limit`, which may have fallen below zero. With a constant offset, it is one instruction.
fn is_under(offset: u32, limit: u32) -> bool {
  return i32(offset) < i32(limit);
}

// Gives `value`, in a way that seems to the compiler to depend on `other`. That keeps it from working out addresses
// long before their use, which takes so many registers that fewer workgroups run at once.
fn renewed(value: u32, other: u32) -> u32 {
  return value + (other & params.zero);
}

// Whether any invocation says so. All must call it.
fn workgroup_any(says: bool, t: u32) -> bool {
  if says {
    atomicStore(&votes, 1u);
  }
  workgroupBarrier();
  if t == 0u {
    verdict = atomicExchange(&votes, 0u);
  }
  return workgroupUniformLoad(&verdict) != 0u;
}
