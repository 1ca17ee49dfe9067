// Lists the two samples of each group, as fixed boxes.

#import "./survey.wgsl"

fn run(group: u32, t: u32) {
  let sample = group * THREADS + t;
  if sample < 2u * group_count() {
    let pick = pick_of(sample / 2u);
    let prominent = (load_survey(SCORES_AT + sample / 2u) + pick) & NUMBER_MASK;
    let box = fixed_box(select(pick, prominent, sample % 2u == 1u), load_survey(0u));
    store4_samples(2u * sample, vec4u(box.low, 0u));
    store4_samples(2u * sample + 1u, vec4u(box.high, 0u));
  }
}
