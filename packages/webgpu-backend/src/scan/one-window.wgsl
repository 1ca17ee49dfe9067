// For a kind whose total fits in one `Total`. float-windows.wgsl says what these are for.

alias Progress = Total;

fn enter(window: u32) -> u32 {
  return 0u;
}

fn is_last(window: u32) -> bool {
  return true;
}

fn advance(progress: Progress, total: Total) -> Progress {
  return total;
}
