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

/** Shorter inputs take turns with many others, and a copy for each would never get warm. */
const LEAST_BYTES = 512 << 10;

function leastTimeOf(run: () => unknown): number {
  const timeOnce = (): number => {
    const start = performance.now();
    run();
    return performance.now() - start;
  };
  return Math.min(...Array.from({ length: 16 }, timeOnce));
}

/**
 * Gives `() => loop(...args)`, for a `function` with plain parameters whose first is its input. If that is long, and a
 * copy in which the arguments are constants is faster, it gives that. `helpers` are the other functions that `loop` calls.
 */
export function boundTo<Args extends [ArrayBufferView, ...unknown[]], Result>(
  loop: (...args: Args) => Result,
  args: Args,
  helpers: readonly { readonly name: string }[] = [],
): () => Result {
  const plain = (): Result => loop(...args);
  if (args[0].byteLength < LEAST_BYTES) return plain;
  const [, parameters, body] = /\((.*?)\) (\{.*)/s.exec(`${loop}`) as RegExpExecArray;
  const captured = [
    ...parameters.split(", ").map((name, i) => [name, args[i]]),
    ...helpers.map((helper) => [helper.name, helper]),
  ];
  const copy = closureFrom<() => Result>(Object.fromEntries(captured), `() => ${body}`);
  return leastTimeOf(copy) < leastTimeOf(plain) ? copy : plain;
}
