// Hands out ranges of an address space in constant time: free ranges are listed by size class, and merge with their
// neighbours. A few small ones are kept whole instead, since short calls take the same sizes again and again.

/** A cache line, so that threads share none between arrays. */
const ALIGNMENT = 64;
/** Ranges of the right class that are tried before a larger one is split. */
const FIT_ATTEMPTS = 8;
/** Spans below this size are kept whole when they are released, up to SPARES of each size. */
const SPARE_BYTES = 4096;
const SPARES = 8;

export class Span {
  address: number;
  size: number;
  free = false;
  /** Neighbours by address. */
  before: Span | undefined = undefined;
  after: Span | undefined = undefined;
  /** Neighbours in the list of a size class. */
  previous: Span | undefined = undefined;
  next: Span | undefined = undefined;

  constructor(address: number, size: number) {
    this.address = address;
    this.size = size;
  }
}

function classOf(size: number): number {
  return 31 - Math.clz32(size / ALIGNMENT);
}

function sizeFor(byteLength: number): number {
  return Math.max(1, Math.ceil(byteLength / ALIGNMENT)) * ALIGNMENT;
}

export class Allocator {
  readonly #classes: (Span | undefined)[] = new Array(32).fill(undefined);
  /** One bit for each class that has a free span. */
  #stocked = 0;
  #last: Span;
  /** By size, in units of the alignment. */
  readonly #spares = Array.from({ length: SPARE_BYTES / ALIGNMENT }, (): Span[] => []);

  /** The space starts empty at `start`. */
  constructor(start: number) {
    this.#last = new Span(start, 0);
  }

  /** Where the space would have to end for `byteLength` to fit at its top. */
  endToFit(byteLength: number): number {
    const { address, size, free } = this.#last;
    return address + (free ? 0 : size) + sizeFor(byteLength);
  }

  extendTo(end: number): void {
    const start = this.#last.address + this.#last.size;
    this.#merge(this.#insertAfter(this.#last, start, end - start));
  }

  /** `thorough` tries every free span, for when the space cannot be extended. */
  take(byteLength: number, thorough = false): Span | undefined {
    const size = sizeFor(byteLength);
    return (size < SPARE_BYTES ? this.#spares[size / ALIGNMENT].pop() : undefined) ?? this.#cut(size, thorough);
  }

  release(span: Span): void {
    const spares = span.size < SPARE_BYTES ? this.#spares[span.size / ALIGNMENT] : undefined;
    if (spares && spares.length < SPARES) spares.push(span);
    else this.#merge(span);
  }

  *taken(): Generator<Span> {
    for (let span: Span | undefined = this.#last; span; span = span.before) if (!span.free) yield span;
  }

  #cut(size: number, thorough: boolean): Span | undefined {
    const span = this.#find(size, thorough ? Number.POSITIVE_INFINITY : FIT_ATTEMPTS) ?? this.#findWithoutSpares(size);
    if (!span) return undefined;
    this.#unlist(span);
    if (span.size > size) this.#list(this.#insertAfter(span, span.address + size, span.size - size));
    span.size = size;
    return span;
  }

  #findWithoutSpares(size: number): Span | undefined {
    for (const spares of this.#spares) for (const span of spares.splice(0)) this.#merge(span);
    return this.#find(size, FIT_ATTEMPTS);
  }

  #merge(span: Span): void {
    const { before, after } = span;
    if (after?.free) {
      this.#unlist(after);
      this.#absorbNext(span, after);
    }
    if (before?.free) {
      this.#unlist(before);
      this.#absorbNext(before, span);
      this.#list(before);
    } else {
      this.#list(span);
    }
  }

  #find(size: number, attempts: number): Span | undefined {
    const sizeClass = classOf(size);
    for (let span = this.#classes[sizeClass], tried = 0; span && tried < attempts; span = span.next, tried++) {
      if (span.size >= size) return span;
    }
    const larger = this.#stocked & (-2 << sizeClass);
    if (larger !== 0) return this.#classes[31 - Math.clz32(larger & -larger)];
    return this.#last.free && this.#last.size >= size ? this.#last : undefined;
  }

  #insertAfter(before: Span, address: number, size: number): Span {
    const span = new Span(address, size);
    span.before = before;
    this.#precede(span, before.after);
    before.after = span;
    return span;
  }

  #absorbNext(span: Span, next: Span): void {
    span.size += next.size;
    this.#precede(span, next.after);
  }

  #precede(span: Span, after: Span | undefined): void {
    span.after = after;
    if (after) after.before = span;
    else this.#last = span;
  }

  #list(span: Span): void {
    const sizeClass = classOf(span.size);
    span.free = true;
    span.previous = undefined;
    span.next = this.#classes[sizeClass];
    if (span.next) span.next.previous = span;
    this.#classes[sizeClass] = span;
    this.#stocked |= 1 << sizeClass;
  }

  #unlist(span: Span): void {
    const sizeClass = classOf(span.size);
    span.free = false;
    if (span.next) span.next.previous = span.previous;
    if (span.previous) span.previous.next = span.next;
    else this.#classes[sizeClass] = span.next;
    if (!this.#classes[sizeClass]) this.#stocked &= ~(1 << sizeClass);
  }
}
