// What the scan kernels combine when there are no segments.
#import kind

alias Item = Total;

fn item_of(total: Total, restarts: bool) -> Item {
  return total;
}

fn total_of(item: Item) -> Total {
  return item;
}

fn combine(a: Item, b: Item) -> Item {
  return add(a, b);
}
