// The lists from which the samples' tree is built, a level at a time.
//
// `samples` holds fixed boxes, with those of one node together. `queues` has a queue for each level: how many nodes are
// to be split there, and for each its number, its first sample and the end of its samples.

#import "./fixed.wgsl"

const QUEUE_WORDS = 1u + 3u * MOST_SPLITS;

fn enqueue(level: u32, place: u32, entry: vec3u) {
  @unroll for (var k = 0u; k < 3u; k++) {
    store_queues(QUEUE_WORDS * level + 1u + 3u * place + k, entry[k]);
  }
}

fn store_sample(sample: u32, box: FixedBox) {
  store4_next_samples(2u * sample, vec4u(box.low, 0u));
  store4_next_samples(2u * sample + 1u, vec4u(box.high, 0u));
}
