// The frame of a query kernel, which defines `search`, `children_met` and `visit`.
//
// In phase 0 each invocation has a query of its own, and descends from the root. Its stack may overflow, and some
// drivers end a long loop silently. It then adds the query to `unfinished`, which is a count followed by entries of
// three words. In the later phases a whole workgroup takes each entry, and sweeps over all the rows of the tree.

// An entry's query is followed by two words that are the kernel's own.
fn entry_word(entry: u32, word: u32) -> u32 {
  return 1u + 3u * entry + word;
}

fn is_sweeping() -> bool {
  return HAS_unfinished && params.phase != 0u;
}

fn put_off(query: u32, progress: u32) {
  let entry = add_unfinished(0u, 1u);
  store_unfinished(entry_word(entry, 0u), query);
  store_unfinished(entry_word(entry, 1u), progress);
  store_unfinished(entry_word(entry, 2u), 0u);
}

// Visits the members whose boxes the query meets, until `visit` gives true. Tells whether it got to the end.
fn walk(t: u32) -> bool {
  var stack = array<u32, STACK>();
  var depth = 0u;
  var swept = select(params.rows, t, is_sweeping());
  var link = select(0u, select(NONE, t, t < params.rows), is_sweeping());
  // The limit only matters for a tree that a failed call has left unwritten.
  for (var turn = 0u; link != NONE && turn <= 2u * params.rows; turn++) {
    if link < MEMBER_LINK {
      var met = children_met(link);
      if is_sweeping() {
        met = select(met, vec2u(NONE), met < vec2u(MEMBER_LINK));
      }
      link = select(met.x, met.y, met.x == NONE);
      if all(met != vec2u(NONE)) {
        if depth == STACK {
          return false;
        }
        stack[depth] = met.y;
        depth++;
      }
    } else {
      if visit(link - MEMBER_LINK) {
        return true;
      }
      link = NONE;
    }
    if link == NONE {
      if depth > 0u {
        depth--;
        link = stack[depth];
      } else if is_sweeping() {
        swept += THREADS;
        link = select(NONE, swept, swept < params.rows);
      }
    }
  }
  return link == NONE;
}

fn run(group: u32, t: u32) {
  let count = select(row_count(), load_unfinished(0u), is_sweeping());
  var entry = select(group * THREADS + t, group, is_sweeping());
  var finished = true;
  for (; entry < count; entry += select(count, params.sweepers, is_sweeping())) {
    let query = select(entry, load_unfinished(entry_word(entry, 0u)), is_sweeping());
    finished &= search(query, entry, t);
    if !HAS_unfinished {
      break;
    }
  }
  if is_sweeping() && (!finished || entry < count) {
    raise(FAULT_CUTSHORT);
  }
}
