// Unsigned integers of 32 bits, and the layout of an f32. word64.wgsl has the same names for 64 bits.

const WIDTH_32 = 32u;
const FRACTION_32 = 23u;
const BIAS_32 = 127;
const SIGN_32 = 0x80000000u;
const INFINITY_32 = 0x7f800000u;
const NAN_32 = 0x7fc00000u;

fn word_32(low: u32) -> u32 { return low; }
fn low_32(a: u32) -> u32 { return a; }
fn top_32(a: u32) -> u32 { return a; }

fn eq_u32(a: u32, b: u32) -> bool { return a == b; }
fn lt_u32(a: u32, b: u32) -> bool { return a < b; }
fn add_u32(a: u32, b: u32) -> u32 { return a + b; }
fn sub_u32(a: u32, b: u32) -> u32 { return a - b; }
fn mul_u32(a: u32, b: u32) -> u32 { return a * b; }
fn div_u32(a: u32, b: u32) -> u32 { return a / b; }
fn shl_u32(a: u32, count: u32) -> u32 { return a << (count % 32u); }
fn shr_u32(a: u32, count: u32) -> u32 { return a >> (count % 32u); }
fn clz_u32(a: u32) -> u32 { return countLeadingZeros(a); }
fn popcount_u32(a: u32) -> u32 { return countOneBits(a); }

// The half of the product that `mul` drops.
fn mul_high_u32(a: u32, b: u32) -> u32 {
  let lows = (a & 0xffffu) * (b & 0xffffu);
  let first_cross = (a >> 16u) * (b & 0xffffu) + (lows >> 16u);
  let second_cross = (a & 0xffffu) * (b >> 16u) + (first_cross & 0xffffu);
  return (a >> 16u) * (b >> 16u) + (first_cross >> 16u) + (second_cross >> 16u);
}

// The whole part of the square root of a number from 2^30 up: a straight line's guess, then two of Newton's steps.
fn whole_root(square: u32) -> u32 {
  var root = square / 98304u + 23210u;
  root = (root + square / root) / 2u;
  root = min((root + square / root) / 2u, 0xffffu);
  return root - u32(root * root > square);
}
