// Summarises one record. Byte counts are kept in the four bytes of a word, which 64 words cannot overflow.

#import "../shared/each.wgsl"

const LOW_BITS = 0x01010101u;

struct Summary {
  hash: u32,
  previous: u32,
  ones: u32,
  changes: u32,
  nonzero_bytes: u32,
  top_bit: u32,
  second_bit: u32,
  both_bits: u32,
}

fn scramble(seed: u32) -> u32 {
  var x = seed;
  x = (x ^ (x >> 16u)) * 0x7feb352du;
  x = (x ^ (x >> 15u)) * 0x846ca68bu;
  return x ^ (x >> 16u);
}

fn absorb(before: Summary, word: u32, i: u32) -> Summary {
  var s = before;
  s.hash = scramble(s.hash ^ word ^ (i * 0x9e3779b9u));
  s.ones += countOneBits(word);
  s.changes += countOneBits(word ^ s.previous);
  s.previous = word;
  s.nonzero_bytes += ((((word & 0x7f7f7f7fu) + 0x7f7f7f7fu) | word) >> 7u) & LOW_BITS;
  let top = (word >> 7u) & LOW_BITS;
  let second = (word >> 6u) & LOW_BITS;
  s.top_bit += top;
  s.second_bit += second;
  s.both_bits += top & second;
  return s;
}

fn sum_bytes(counts: u32) -> u32 {
  let pairs = (counts & 0x00ff00ffu) + ((counts >> 8u) & 0x00ff00ffu);
  return (pairs & 0xffffu) + (pairs >> 16u);
}

// Bytes past the end read as zero.
fn padded_word(at: u32) -> u32 {
  let whole_words = params.source_bytes / 4u;
  let tail = select(0u, (1u << (8u * (params.source_bytes % 4u))) - 1u, at == whole_words);
  return load_word_source(min(at, whole_words)) & select(tail, NONE, at < whole_words);
}

fn each(record: u32) {
  let n = params.record_words;
  let first = record * params.stride_words;
  var s = Summary();
  s.hash = scramble((params.first_record + record) ^ params.salt);
  s.previous = padded_word(first);

  // Neighbouring invocations read far apart, so each reads BURST quads at once, to use whole memory sectors.
  var i = 0u;
  let readable = min(n, params.source_bytes / 4u - first);
  for (; i + 4u * BURST <= readable; i += 4u * BURST) {
    var quads = array<vec4u, BURST>();
    @unroll for (var q = 0u; q < BURST; q++) {
      let at = first + i + 4u * q;
      if QUAD_STRIDE {
        quads[q] = load4_source(at / 4u);
      } else {
        @unroll for (var k = 0u; k < 4u; k++) {
          quads[q][k] = load_word_source(at + k);
        }
      }
    }
    @unroll for (var q = 0u; q < BURST; q++) {
      @unroll for (var k = 0u; k < 4u; k++) {
        s = absorb(s, quads[q][k], i + 4u * q + k);
      }
    }
  }
  for (; i < n; i++) {
    s = absorb(s, padded_word(first + i), i);
  }

  let density = 127u * s.ones / (32u * n);
  let delta = 127u * s.changes / (32u * n);
  let zeros = 63u * (4u * n - sum_bytes(s.nonzero_bytes)) / (4u * n);
  let flags = (params.flags & 15u) | u32(zeros > 48u) | (u32(delta > 96u) << 1u)
    | (u32(density < 16u || density > 112u) << 2u);
  store_keys(record, (s.hash & 0xff000000u) | (density << 17u) | (delta << 10u) | (zeros << 4u) | flags);

  let both = sum_bytes(s.both_bits);
  let top = sum_bytes(s.top_bit) - both;
  let second = sum_bytes(s.second_bit) - both;
  let classes = min(vec4u(4u * n - both - top - second, second, top, both), vec4u(63u)) << vec4u(26u, 20u, 14u, 8u);
  store_metrics(record, classes.x | classes.y | classes.z | classes.w | (density << 1u) | 1u);
}
