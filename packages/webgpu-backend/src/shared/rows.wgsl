// For kernels that move rows of `params.width` units, which are words unless `unitOf` says less. Neighbouring
// invocations take neighbouring units, whatever the width, so that their reads and writes coalesce.

fn row_of(unit: u32) -> u32 {
  if params.width == 1u {
    return unit;
  }
  return unit / params.width;
}
