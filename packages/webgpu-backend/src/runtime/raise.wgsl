// Importing this is what lets a kernel report faults in its data. The FAULT_ constants are those of `core`.

fn fault_at(kind: u32, row: u32) -> u32 {
  return kind + FAULT_ROWS - min(row, FAULT_ROWS);
}

fn raise(fault: u32) {
  if params.raises != 0u {
    max_faults(0u, fault);
  }
}
