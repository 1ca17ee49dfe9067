// Lists the two samples of each group, and queues the root of their tree.

#import "./sample-lists.wgsl"
#import "./survey.wgsl"

fn run(group: u32, t: u32) {
  let sample = group * THREADS + t;
  if sample < 2u * group_count() {
    let pick = pick_of(sample / 2u);
    let prominent = (load_survey(SCORES_AT + sample / 2u) + pick) & NUMBER_MASK;
    store_sample(sample, fixed_box(select(pick, prominent, sample % 2u == 1u), load_survey(0u)));
  }
  if sample < LEVELS {
    store_queues(QUEUE_WORDS * sample, u32(sample == 0u));
  }
  if sample == 0u {
    enqueue(0u, 0u, vec3u(1u, 0u, 2u * group_count()));
  }
}
