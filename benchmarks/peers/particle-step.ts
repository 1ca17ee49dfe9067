// The particle step in plain JavaScript. It moves each particle straight to its place, and integrates it on the way.

export interface Grid {
  /** Both are powers of two, so that products with them need no rounding. */
  readonly side: number;
  readonly seconds: number;
}

interface State {
  readonly particles: Float32Array;
  readonly starts: Uint32Array;
}

function countCells(particles: Float32Array, side: number, cells: Int32Array, starts: Uint32Array): void {
  const last = side - 1;
  starts.fill(0);
  for (let particle = 0, at = 0; particle < cells.length; particle++, at += 8) {
    const i = Math.max(0, Math.min((particles[at] * side) | 0, last));
    const j = Math.max(0, Math.min((particles[at + 1] * side) | 0, last));
    const k = Math.max(0, Math.min((particles[at + 2] * side) | 0, last));
    const cell = (k * side + j) * side + i;
    cells[particle] = cell;
    starts[cell + 1]++;
  }
}

/** A cell's next place is kept in `starts[cell + 1]`, which so ends as the start of the next cell. */
function countsToPlaces(starts: Uint32Array): void {
  for (let cell = 1, sum = 0; cell < starts.length; cell++) {
    const count = starts[cell];
    starts[cell] = sum;
    sum += count;
  }
}

function moveAlongAxis(out: Float32Array, to: number, place: number, speed: number, seconds: number): void {
  const next = Math.fround(place + speed * seconds);
  const hitsWall = next < 0 || next > 1;
  out[to] = hitsWall ? place : next;
  out[to + 4] = hitsWall ? -speed : speed;
}

function moveAll(from: Float32Array, cells: Int32Array, seconds: number, { particles, starts }: State): void {
  const fall = Math.fround(-9.81 * seconds);
  for (let particle = 0, at = 0; particle < cells.length; particle++, at += 8) {
    const to = starts[cells[particle] + 1]++ << 3;
    moveAlongAxis(particles, to, from[at], from[at + 4], seconds);
    moveAlongAxis(particles, to + 1, from[at + 1], Math.fround(from[at + 5] + fall), seconds);
    moveAlongAxis(particles, to + 2, from[at + 2], from[at + 6], seconds);
    particles[to + 3] = from[at + 3];
    particles[to + 7] = from[at + 7] + seconds;
  }
}

/** Gives a function that takes one step from `particles`, and allocates nothing. */
export function particleStepper(particles: Float32Array, { side, seconds }: Grid): () => State {
  const cells = new Int32Array(particles.length / 8);
  const next = { particles: new Float32Array(particles.length), starts: new Uint32Array(side ** 3 + 1) };
  return () => {
    countCells(particles, side, cells, next.starts);
    countsToPlaces(next.starts);
    moveAll(particles, cells, seconds, next);
    return next;
  };
}
