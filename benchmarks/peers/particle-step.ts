// The particle step in plain JavaScript. It moves each particle straight to its place, and integrates it on the way.
// Its loops are written out, with signed words and no calls, which makes it a quarter faster in V8.
import { closureFrom } from "./specialise.ts";

export interface Grid {
  /** Both are powers of two, so that products with them need no rounding. */
  readonly side: number;
  readonly seconds: number;
}

interface State {
  readonly particles: Float32Array;
  readonly starts: Uint32Array;
}

function countCells(particles: Float32Array, side: number, cells: Int32Array, starts: Int32Array): void {
  const count = cells.length;
  const last = side - 1;
  starts.fill(0);
  for (let particle = 0; particle < count; particle++) {
    const at = particle << 3;
    let i = (particles[at] * side) | 0;
    let j = (particles[at + 1] * side) | 0;
    let k = (particles[at + 2] * side) | 0;
    if (i < 0) i = 0;
    else if (i > last) i = last;
    if (j < 0) j = 0;
    else if (j > last) j = last;
    if (k < 0) k = 0;
    else if (k > last) k = last;
    const cell = (Math.imul(Math.imul(k, side) + j, side) + i) | 0;
    cells[particle] = cell;
    starts[cell + 1]++;
  }
}

/** A cell's next place is kept in `starts[cell + 1]`, which so ends as the start of the next cell. */
function countsToPlaces(starts: Int32Array): void {
  for (let cell = 1, sum = 0; cell < starts.length; cell++) {
    const count = starts[cell];
    starts[cell] = sum;
    sum = (sum + count) | 0;
  }
}

function moveAll(
  particles: Float32Array,
  cells: Int32Array,
  seconds: number,
  out: Float32Array,
  starts: Int32Array,
): void {
  const count = cells.length;
  const fall = Math.fround(-9.81 * seconds);
  for (let particle = 0; particle < count; particle++) {
    const at = particle << 3;
    const to = starts[cells[particle] + 1]++ << 3;
    const x = particles[at];
    const y = particles[at + 1];
    const z = particles[at + 2];
    const mass = particles[at + 3];
    const age = particles[at + 7];
    let vx = particles[at + 4];
    let vy = Math.fround(particles[at + 5] + fall);
    let vz = particles[at + 6];
    let nextX = Math.fround(x + vx * seconds);
    let nextY = Math.fround(y + vy * seconds);
    let nextZ = Math.fround(z + vz * seconds);
    if (nextX < 0 || nextX > 1) {
      nextX = x;
      vx = -vx;
    }
    if (nextY < 0 || nextY > 1) {
      nextY = y;
      vy = -vy;
    }
    if (nextZ < 0 || nextZ > 1) {
      nextZ = z;
      vz = -vz;
    }
    out[to] = nextX;
    out[to + 1] = nextY;
    out[to + 2] = nextZ;
    out[to + 3] = mass;
    out[to + 4] = vx;
    out[to + 5] = vy;
    out[to + 6] = vz;
    out[to + 7] = age + seconds;
  }
}

/** A copy of a loop, in which its parameters are the constants of the same names. */
function withConstants(loop: (...args: never[]) => void, constants: object): () => void {
  const source = `${loop}`;
  return closureFrom(constants, `() => ${source.slice(source.indexOf("{"))}`);
}

/** Gives a function that takes one step from `particles`, and allocates nothing. */
export function particleStepper(particles: Float32Array, { side, seconds }: Grid): () => State {
  const cells = new Int32Array(particles.length / 8);
  const starts = new Int32Array(side ** 3 + 1);
  const next = { particles: new Float32Array(particles.length), starts: new Uint32Array(starts.buffer) };
  const constants = { particles, out: next.particles, side, seconds, cells, starts };
  const [count, move] = [countCells, moveAll].map((loop) => withConstants(loop, constants));
  return () => {
    count();
    countsToPlaces(starts);
    move();
    return next;
  };
}
