/** Past this many ranges, neighbours are joined, which bounds the time of each change. */
const MAX_RANGES = 1024;

interface Range {
  readonly start: number;
  readonly end: number;
  readonly faults: number;
}

/** Which bytes of one block are faulty, and with which fault. */
export class FaultMap {
  /** In order, and apart. */
  #ranges: Range[] = [];
  /** The faults of empty ranges, by offset. */
  readonly #points = new Map<number, number>();

  get isSound(): boolean {
    return this.#ranges.length === 0 && this.#points.size === 0;
  }

  get(start: number, end: number): number {
    if (start === end) return this.#points.get(start) ?? 0;
    return this.#ranges
      .slice(...this.#overlap(start, end))
      .reduce((faults, range) => Math.max(faults, range.faults), 0);
  }

  /** Gives the range exactly these faults, which may be none. */
  set(start: number, end: number, faults: number): void {
    if (start === end) {
      if (faults === 0) this.#points.delete(start);
      else this.#points.set(start, faults);
      return;
    }
    this.#mendPoints(start, end);
    const ranges = this.#ranges;
    const [first, after] = this.#overlap(start, end);
    const replacements: Range[] = [];
    if (first < after && ranges[first].start < start) replacements.push({ ...ranges[first], end: start });
    if (faults !== 0) replacements.push({ start, end, faults });
    if (first < after && ranges[after - 1].end > end) replacements.push({ ...ranges[after - 1], start: end });
    ranges.splice(first, after - first, ...replacements);
    if (ranges.length > MAX_RANGES) this.#joinNeighbours();
  }

  /** Walks the bytes or the points, whichever are fewer, so that a small write stays quick. */
  #mendPoints(start: number, end: number): void {
    const points = this.#points;
    if (end - start < points.size) {
      for (let offset = start; offset <= end; offset++) points.delete(offset);
    } else {
      for (const offset of points.keys()) if (start <= offset && offset <= end) points.delete(offset);
    }
  }

  /** The index of the first range that overlaps these bytes, and the index after the last. */
  #overlap(start: number, end: number): [number, number] {
    return [this.#countWhile((range) => range.end <= start), this.#countWhile((range) => range.start < end)];
  }

  #countWhile(holds: (range: Range) => boolean): number {
    let low = 0;
    for (let high = this.#ranges.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (holds(this.#ranges[middle])) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #joinNeighbours(): void {
    const joined: Range[] = [];
    for (let i = 0; i < this.#ranges.length; i += 2) {
      const first = this.#ranges[i];
      const second = this.#ranges[i + 1] ?? first;
      joined.push({ start: first.start, end: second.end, faults: Math.max(first.faults, second.faults) });
    }
    this.#ranges = joined;
  }
}
