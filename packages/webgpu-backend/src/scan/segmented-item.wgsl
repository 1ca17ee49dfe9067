// What the scan kernels combine when there are segments: the total since the last head, and whether there was one.
#import kind

struct Item {
  total: Total,
  restarts: u32,
}

fn item_of(total: Total, restarts: bool) -> Item {
  return Item(total, u32(restarts));
}

fn total_of(item: Item) -> Total {
  return item.total;
}

fn combine(a: Item, b: Item) -> Item {
  if b.restarts != 0u {
    return b;
  }
  return Item(add(a.total, b.total), a.restarts);
}
