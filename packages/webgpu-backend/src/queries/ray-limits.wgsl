// Rays meet boxes in the hardware's floats, which WGSL lets round either way, fuse, flush subnormals and give anything
// at all on overflow. These limits make that test pass whenever a triangle in the box could be hit.
//
// Distances are measured along the ray's major axis, so no slope is above 1. A triangle's distance can lie outside its
// box's span by 2^−18 of that distance and the box's extent together, and rounding adds less than as much again.

const MARGIN = 1.0f / 65536.0f;
// Far more than a flushed subnormal, times any slope's inverse, can amount to.
const LEAST_MARGIN = 1e-24f;

// The bits of 2^44. A box with a greater number is always entered, and a ray that has one enters every box.
const GREATEST_TAME = 171u << 23u;
// The bits of 2^−32, the least size of a tame direction; and of 2^80, to which near and far are cut.
const LEAST_DIRECTION = 95u << 23u;
const GREATEST_RANGE = 207u << 23u;

// Along an axis to which a ray is parallel, these stand in for infinities. The span of a ray that is between the two
// planes then holds every tame distance.
const PARALLEL_INVERSE = 6e23f;
const PARALLEL_SPAN = 7e13f;
// No distance in a test is above 2^124, or 2.2e37, so this margin decides the test alone.
const BEYOND_ALL = 8e37f;
