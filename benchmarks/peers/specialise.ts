// Where a function has only one closure, V8 compiles the arrays that it captured into its code, as it does a program's
// top-level constants. That makes a loop up to twice as fast. A peer is set up several times, so it would lose this
// unless each set-up had a copy of its own.

let copies = 0;

/** Evaluates source text in which the fields of `captured` are constants. */
export function closureFrom<Result>(captured: object, source: string): Result {
  // The number keeps the text out of V8's cache.
  return new Function("captured", `const { ${Object.keys(captured)} } = captured; return ${source} // ${copies++}`)(
    captured,
  );
}

/** A copy of a function that makes closures. It may use nothing from outside itself but the fields of `captured`. */
export const freshCopy = <Factory>(factory: Factory, captured: object = {}): Factory =>
  closureFrom(captured, `${factory}`);
