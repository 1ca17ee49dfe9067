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
