// `dispose()` and `using`, in every runtime.

/** Where there is no `Symbol.dispose`, compilers use this stand-in. It is looked up late, since polyfills load late. */
export function disposeKey(): typeof Symbol.dispose {
  return Symbol.dispose ?? Symbol.for("Symbol.dispose");
}

/** The base of the disposable classes. */
export abstract class Disposable {
  abstract dispose(): void;

  /** Also keeps Vue from putting the object behind a proxy, where private fields would throw. */
  abstract get [Symbol.toStringTag](): string;

  /** Makes `using` work on every subclass. */
  static supportUsing(): void {
    Reflect.set(Disposable.prototype, disposeKey(), function (this: Disposable): void {
      this.dispose();
    });
  }
}

export function disposeAll(resources: readonly { dispose(): void }[]): void {
  for (const resource of resources) resource.dispose();
}
