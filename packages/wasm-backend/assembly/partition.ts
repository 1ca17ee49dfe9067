import { BUCKET_GAP } from "./shared";
import { setWord, wordAt } from "./words";

/**
 * Turns each tile's count of each bucket into a cursor: the byte offset of its first record there. Writes the number of
 * records before each bucket, and then of all, to `bucketStarts`.
 */
export function placeBuckets(
  tables: usize,
  tiles: u32,
  tableBytes: u32,
  buckets: u32,
  recordBytes: u32,
  bucketStarts: usize,
): void {
  let position: u32 = 0;
  for (let bucket: u32 = 0; bucket < buckets; bucket++) {
    setWord(bucketStarts, bucket, position);
    for (let table = tables; table < tables + tiles * tableBytes; table += tableBytes) {
      const size = wordAt(table, bucket);
      setWord(table, bucket, position * recordBytes + bucket * BUCKET_GAP);
      position += size;
    }
  }
  setWord(bucketStarts, buckets, position);
}

/** Appends a record where `cursor` points, as a byte offset from `target`. */
export function appendRecord<R>(cursor: usize, target: usize, record: R): void {
  const offset = load<u32>(cursor);
  store<u32>(cursor, offset + sizeof<R>());
  store<R>(target + offset, record);
}
