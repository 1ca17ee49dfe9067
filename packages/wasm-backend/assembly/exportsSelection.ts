// Kernels that this family exports.
