// Importing this is what lets a kernel report faults in its data. The FAULT_ constants are those of `core`.

fn raise(fault: u32) {
  if params.raises != 0u {
    or_faults(0u, fault);
  }
}
