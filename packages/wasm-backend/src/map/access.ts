// Reading the columns of a group's rows into vectors, and writing them back as rows.
import type { Element } from "@samebits/core";
import { joinWords, type Lanes } from "./arithmetic.ts";
import { GROUP_ROWS, type RoutineBuilder, type Stream, type Vector, type Word } from "./routine.ts";

const ROWS = [0, 1, 2, 3];

/** How many words an element is in a vector. Narrow ones are widened to one. */
function wordsOf({ bytes }: Element): number {
  return bytes === 8 ? 2 : 1;
}

function inVectors(builder: RoutineBuilder, words: readonly Word[]): Vector[] {
  return Array.from({ length: words.length / 4 }, (_, i) => builder.pick(words.slice(4 * i, 4 * i + 4)));
}

/** Four words' worth of elements, from word `first` of the group on. */
function loadWords(builder: RoutineBuilder, stream: Stream, element: Element, first: number): Vector {
  const { type, bytes } = element;
  let vector = builder.load(stream, first * Math.min(bytes, 4));
  for (let bits = 8 * bytes; bits < 32; bits *= 2) vector = builder.apply(`widen ${type[0]}${bits}`, vector);
  return vector;
}

/**
 * The lane into which a row's word is loaded. A load that starts at a column of short rows holds it for two rows, or
 * for all four, which saves shuffles. Longer rows are loaded four columns at a time.
 */
function laneOf(row: number, rowWords: number, inRow: number): number {
  if (rowWords === 1) return row;
  return rowWords < 4 ? (row % 2) * rowWords : inRow % 4;
}

/** Loads whole vectors and shuffles them. The frame's word `address` says where the first row is. */
export function readColumn(
  builder: RoutineBuilder,
  address: number,
  element: Element,
  stride: number,
  column: number,
): Lanes {
  const stream: Stream = [address, GROUP_ROWS * stride * element.bytes];
  const size = wordsOf(element);
  const rowWords = stride * size;
  const inRow = column * size;
  const wordAt = (row: number, part: number): Word => {
    const lane = laneOf(row, rowWords, inRow);
    return [loadWords(builder, stream, element, row * rowWords + inRow - lane), lane + part];
  };
  const words = ROWS.flatMap((row) => ROWS.slice(0, size).map((part) => wordAt(row, part)));
  return inVectors(builder, words);
}

/** The elements at four addresses. */
export function readAt(builder: RoutineBuilder, element: Element, addresses: Vector): Lanes {
  const low = builder.apply("gather", addresses);
  if (element.bytes === 4) return [low];
  if (element.bytes === 8) {
    return joinWords(builder, low, builder.apply("gather", builder.apply("add u32", addresses, builder.repeated(4))));
  }
  const spareBits = builder.repeated(32 - 8 * element.bytes);
  return [builder.apply(`shr all ${element.type[0]}32`, builder.apply("shl all u32", low, spareBits), spareBits)];
}

export function writeRows(builder: RoutineBuilder, address: number, element: Element, columns: readonly Lanes[]): void {
  const { type, bytes } = element;
  const size = wordsOf(element);
  const wordAt = (column: Lanes, place: number): Word => [column[place >> 2], place % 4];
  const words = ROWS.flatMap((row) =>
    columns.flatMap((column) => ROWS.slice(0, size).map((part) => wordAt(column, row * size + part))),
  );
  const stream: Stream = [address, GROUP_ROWS * columns.length * bytes];
  const storeBytes = 4 * Math.min(bytes, 4);
  for (let first = 0; first < words.length; first += 4) {
    let vector = builder.pick(words.slice(first, first + 4));
    for (let bits = 16; bits >= 8 * bytes; bits /= 2)
      vector = builder.apply(`narrow ${type[0]}${bits}`, vector, vector);
    builder.store(stream, (first / 4) * storeBytes, storeBytes, vector);
  }
}
