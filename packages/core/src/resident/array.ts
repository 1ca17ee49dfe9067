import { checkInteger, invalid } from "../checks.ts";
import { bytesOf, type Element, elementOf, type TypedArray } from "../elements.ts";
import type { Region } from "../engine.ts";
import { disposedError } from "../errors.ts";
import { Started, type Task } from "../task.ts";
import type { GpuRange } from "../types.ts";
import { checkAttached, newArray, watchLengths } from "../views.ts";
import type { Allocation } from "./allocation.ts";
import type { Home } from "./home.ts";
import { outcomeVerdict, type Verdict } from "./verdict.ts";

/** The implementation of `DeviceArray`. */
export class ResidentArray {
  readonly length: number;
  readonly #home: Home;
  readonly #allocation: Allocation;
  readonly #region: Region;
  readonly #element: Element;
  readonly #owns: boolean;
  #disposed = false;

  constructor(home: Home, allocation: Allocation, region: Region, element: Element, owns: boolean) {
    this.length = region.byteLength / element.bytes;
    this.#home = home;
    this.#allocation = allocation;
    this.#region = region;
    this.#element = element;
    this.#owns = owns;
    // Any such array may become the count of a recording, which is not allowed to create anything.
    if (this.canBeCount) home.engine.gpu?.readyCount(region);
  }

  get home(): Home {
    return this.#home;
  }

  get allocation(): Allocation {
    return this.#allocation;
  }

  get region(): Region {
    return this.#region;
  }

  get element(): Element {
    return this.#element;
  }

  get canBeCount(): boolean {
    return this.length === 1 && this.#element.type === "u32";
  }

  get byteLength(): number {
    return this.#region.byteLength;
  }

  get type(): string {
    return this.#element.array.name;
  }

  get [Symbol.toStringTag](): string {
    return `resident ${this.type}`;
  }

  get gpu(): GpuRange {
    this.checkUsable();
    return { ...this.#home.expose(this, "gpu"), length: this.length };
  }

  checkUsable(): void {
    this.#home.session.checkOpen();
    if (this.#disposed || this.#allocation.disposed) throw disposedError("this resident array");
  }

  subarray(begin?: number, end?: number): ResidentArray {
    this.checkUsable();
    const bound = (value: unknown, name: string, fallback: number): number => {
      const index = checkInteger(value, name, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, fallback);
      return index < 0 ? Math.max(0, this.length + index) : Math.min(index, this.length);
    };
    const first = bound(begin, "begin", 0);
    const region = this.#slice(first, Math.max(0, bound(end, "end", this.length) - first));
    return new ResidentArray(this.#home, this.#allocation, region, this.#element, false);
  }

  write(source: TypedArray, offset?: number): Promise<void> {
    return this.#home.session.promise(() => {
      this.checkUsable();
      this.#checkLike(source, "source");
      const first = checkInteger(offset, "offset", 0, this.length, 0);
      const room = this.length - first;
      if (source.length > room) throw invalid("source", source, `a length of at most ${room}`);
      const region = this.#slice(first, source.length);
      const captured = this.#allocation.turn ? this.#copyOf(source) : source;
      return this.#home.inOrder([this], (issued) => this.#write(region, captured, issued));
    });
  }

  read(out?: TypedArray): Promise<TypedArray> {
    return this.#home.session.promise(() => {
      this.checkUsable();
      if (out !== undefined) {
        this.#checkLike(out, "out");
        if (out.length !== this.length) throw invalid("out", out, `length ${this.length}`);
      }
      const checkUnchanged = watchLengths(out ? [out] : []);
      return this.#home.inOrder([this], (issued) => this.reading(issued, out, checkUnchanged));
    });
  }

  dispose(): void {
    this.#disposed = true;
    if (this.#owns) this.#allocation.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** The work of `read`, for a caller whose turn it is. */
  *reading(issued: () => void, out?: TypedArray, checkUnchanged?: () => void): Task<TypedArray> {
    const verdicts = new Set<Verdict>();
    this.#allocation.collectDoubts(this.#region, verdicts);
    // Bytes in doubt reach the caller's array only once they are cleared.
    const target = out && verdicts.size === 0 ? out : newArray(this.#element, this.length);
    const started = new Started();
    try {
      checkUnchanged?.();
      for (const verdict of verdicts) started.add(verdict.check());
      started.add(this.#home.engine.read(this.#region, target));
      issued();
      yield started.finish();
    } finally {
      yield started.drain();
      checkUnchanged?.();
    }
    if (out && out !== target) bytesOf(out).set(bytesOf(target));
    return out ?? target;
  }

  *#write(region: Region, source: TypedArray, issued: () => void): Task<void> {
    const writing = this.#home.engine.write(region, source);
    this.#allocation.setDoubts(region, writing ? [outcomeVerdict(writing)] : []);
    issued();
    yield writing;
  }

  #copyOf(source: TypedArray): TypedArray {
    const copy = newArray(this.#element, source.length);
    bytesOf(copy).set(bytesOf(source));
    return copy;
  }

  #checkLike(array: TypedArray, name: string): void {
    if (elementOf(array)?.type !== this.#element.type) throw invalid(name, array, `a ${this.type}`);
    checkAttached(array, name);
  }

  #slice(first: number, length: number): Region {
    const { bytes } = this.#element;
    return { ...this.#region, byteOffset: this.#region.byteOffset + first * bytes, byteLength: length * bytes };
  }
}
