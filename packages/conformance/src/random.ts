/** A small seeded generator (SplitMix32), so that a case's input is the same everywhere. */
export class Random {
  private state: number;

  /** The label gives each case a stream of its own, whichever other cases run. */
  constructor(seed: number, label = "") {
    this.state = seed | 0;
    for (let i = 0; i < label.length; i++) this.state = this.word() ^ label.charCodeAt(i);
  }

  /** The next unsigned 32-bit number. */
  word(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let x = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
    return (x ^ (x >>> 15)) >>> 0;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return this.word() / 2 ** 32;
  }

  /** An integer from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  /** One of the choices. */
  pick<T>(choices: ArrayLike<T>): T {
    return choices[this.below(choices.length)];
  }

  /** Reorders the list in place, and returns it. */
  shuffle<List extends { length: number; [index: number]: unknown }>(list: List): List {
    for (let i = list.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [list[i], list[j]] = [list[j], list[i]];
    }
    return list;
  }
}
