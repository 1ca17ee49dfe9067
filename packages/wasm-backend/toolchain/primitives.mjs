// Makes `applyPrimitive` of assembly/map.ts: a jump to one loop for each of map's primitives.
const BLOCK = [0x02, 0x40];
const JUMP_BY_TABLE = 0x0e;
const RETURN = 0x0f;

/** Takes the exports of src/map/binary.ts and src/map/primitives.ts, and returns a module with that one function. */
export function primitiveLoops(binary, { PRIMITIVES }) {
  const { END, get, I32, I32_ADD, loadVector, moduleOf, repeat, storeVector, unsigned } = binary;
  const [primitive, bytes, result, a, b, c, done] = [0, 1, 2, 3, 4, 5, 6];
  const inRegister = (local) => [get(local), get(done), I32_ADD];
  const args = [a, b, c].map((local) => ({ code: loadVector(inRegister(local)) }));
  const loops = Object.values(PRIMITIVES).map((codeOf) =>
    repeat(done, 16, bytes, storeVector(inRegister(result), codeOf(...args))),
  );
  // Leaving block i leads to loop i.
  const jump = [get(primitive), JUMP_BY_TABLE, unsigned(loops.length - 1), loops.map((_, i) => unsigned(i))];
  const body = [loops.map(() => BLOCK), jump, loops.map((loop) => [END, loop, RETURN])];
  return moduleOf({ name: "applyPrimitive", parameters: 6, locals: [[1, I32]], body }, false);
}
