// Takes queries through a packed tree. The `query` defines:
//
//   begin_query(query, entry) -> bool     whether it needs a walk
//   children_met(row) -> vec2u            the links in the order to take them, with NONE for a child that it misses
//   visit(member) -> bool                 whether that ends the walk
//   end_query(query, entry, finished)
#import "../runtime/raise.wgsl"
#import "./unfinished.wgsl"
#import query

var<private> stack_depth: u32;
var<private> swept_row: u32;

// The next link on the stack or, in a sweep, the invocation's next row. NONE ends the walk.
fn next_link(stack: ptr<function, array<u32, STACK>>) -> u32 {
  if stack_depth > 0u {
    stack_depth--;
    return (*stack)[stack_depth];
  }
  swept_row += THREADS;
  return select(NONE, swept_row, is_sweeping() && swept_row < params.rows);
}

// Tells whether it got to the end.
fn walk(t: u32) -> bool {
  // It is declared here, so that only invocations which walk take the time to zero it.
  var stack = array<u32, STACK>();
  stack_depth = 0u;
  swept_row = t - THREADS;
  var link = select(0u, next_link(&stack), is_sweeping());
  // Only in a tree that a failed call has left unwritten could a walk meet more nodes.
  var nodes_left = params.rows;
  while link != NONE {
    // Nodes have a loop of their own, so that invocations which run in step get to their members together.
    while link < MEMBER_LINK {
      if stack_depth == STACK || nodes_left == 0u {
        return false;
      }
      nodes_left--;
      var met = children_met(link);
      if is_sweeping() {
        met = select(met, vec2u(NONE), met < vec2u(MEMBER_LINK));
      }
      link = select(met.x, met.y, met.x == NONE);
      if link == NONE {
        link = next_link(&stack);
      } else if max(met.x, met.y) != NONE {
        stack[stack_depth] = met.y;
        stack_depth++;
      }
    }
    // The link can still be a node's, if the driver has ended that loop.
    if link >= MEMBER_LINK && link != NONE {
      if visit(link - MEMBER_LINK) {
        return true;
      }
      link = next_link(&stack);
    }
  }
  return link == NONE;
}

fn answer(query: u32, entry: u32, t: u32) -> bool {
  let finished = !begin_query(query, entry) || walk(t);
  end_query(query, entry, finished);
  return finished;
}

fn run(group: u32, t: u32) {
  let count = select(row_count(), load_unfinished(0u), is_sweeping());
  var entry = select(group * THREADS + t, group, is_sweeping());
  var finished = true;
  for (; entry < count; entry += params.sweepers) {
    finished &= answer(select(entry, load_unfinished(entry_word(entry, 0u)), is_sweeping()), entry, t);
    if !is_sweeping() {
      return;
    }
  }
  if is_sweeping() && (!finished || entry < count) {
    raise(FAULT_CUTSHORT);
  }
}
