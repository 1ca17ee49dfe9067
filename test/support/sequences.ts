// Random programs over views of a few resident arrays, mirrored on the reference. Nothing is awaited but uploads and
// preparing, so reruns, faults, writes and disposals all meet calls that are still pending.
import type { Compute } from "samebits";
import { firstDifference, Random, referenceBackend as reference } from "samebits/conformance";
import { noise } from "./samples.ts";

const LANES = 5;
const MAX_OFFSET = 8;
const DIGEST_BYTES = 32;

/**
 * Each gives a call that reads `a` and perhaps `b`, and writes the result's `field` to `out`, all of one length. `b`
 * holds indices where it is `indexed`. The count cuts every array but those named in `whole`.
 */
const OPERATIONS = {
  scan(random) {
    const options = { op: random.pick(["sum", "min", "max"]), inclusive: random.below(2) === 0, overflow: "wrap" };
    return { field: "values", call: (ops, a, _, extra) => ops.scan(a, { ...options, ...extra }) };
  },
  sortKeys(random) {
    const order = random.pick(["ascending", "descending"]);
    return { field: "keys", call: (ops, a, _, extra) => ops.radixSort(a, { order, ...extra }) };
  },
  sortValues(random) {
    const low = random.below(32);
    const bits = [low, low + random.below(33 - low)];
    return {
      field: "values",
      readsB: true,
      call: (ops, a, b, extra) => ops.radixSort(a, { values: b, bits, ...extra }),
    };
  },
  compact: () => ({ field: "values", readsB: true, call: (ops, a, b, extra) => ops.compact(a, b, extra) }),
  gather: () => ({ indexed: true, whole: ["a"], call: (ops, a, b, extra) => ops.gather(a, b, extra) }),
  scatter(random) {
    const options = { combine: random.pick(["last", "first", "sum", "min", "max", "or"]), overflow: "wrap" };
    return {
      indexed: true,
      whole: ["a", "out"],
      call: (ops, a, b, extra) => ops.scatter(a, b, { into: a, ...options, ...extra }),
    };
  },
};

/** A resident array beside what it should hold, and which of its words should be faulty. */
class Mirror {
  constructor(resident, words, faulty = new Uint8Array(words.length), whole = undefined) {
    Object.assign(this, { resident, words, faulty, whole: whole ?? this });
  }

  view(start, length) {
    const cut = (array) => array.subarray(start, start + length);
    return new Mirror(cut(this.resident), cut(this.words), cut(this.faulty), this);
  }

  isFaulty(length = this.words.length) {
    return this.faulty.subarray(0, length).includes(1);
  }

  write(words) {
    this.words.set(words);
    this.faulty.fill(0);
    return this.resident.write(words);
  }
}

class Program {
  lanes = [];
  prepared = [];
  owned = [];
  checks = [];
  history = [];

  constructor(compute, seed, maxLength) {
    Object.assign(this, { compute, seed, maxLength, random: new Random(seed, "sequence") });
  }

  async upload(words) {
    const mirror = new Mirror(await this.compute.upload(words), words);
    this.owned.push(mirror.resident);
    return mirror;
  }

  /** Zeros give `compact` something to drop, and sorts their ties. */
  someWords(length) {
    return noise(this.random, Uint32Array, length).map((word) => (word & 3 ? word : 0));
  }

  someIndices(length) {
    const indices = noise(this.random, Uint32Array, length).map((word) => word % length);
    if (this.random.below(3) === 0) indices[this.random.below(length)] = length;
    return indices;
  }

  someViews() {
    const length = 1 + this.random.below(this.maxLength >> this.random.below(8));
    return this.random.shuffle([...this.lanes]).map((lane) => lane.view(this.random.below(MAX_OFFSET), length));
  }

  /** A number or a resident word. One in eight of those is too large, and one comes from a faulty call. */
  async someCount(length) {
    const count = this.random.below(2) === 0 ? length : 1 + this.random.below(length);
    if (this.random.below(2) === 0) return { count, given: count };
    const kind = this.random.below(8);
    const { resident } = await this.upload(Uint32Array.of(kind === 0 ? length + 1 : count));
    if (kind > 1) return { count, given: resident };
    const given = kind === 0 ? resident : await this.compute.gather(resident, resident);
    this.owned.push(given);
    return { count: length, given, faulty: true };
  }

  /** Notes what `work` must give: these bits, or a fault where `expected` is undefined. */
  expect(work, expected) {
    const label = `seed ${this.seed}, after ${this.history.join(", ")}: result`;
    const outcome = work.then(
      (actual) => actual ?? "done",
      (error) => (error.code === "INVALID_ARGUMENT" ? "a fault" : String(error)),
    );
    this.checks.push(outcome.then((actual) => firstDifference(expected ?? "a fault", actual, label)));
  }

  /** Does to the mirrors what a run does, and tells whether it is faulty. */
  async mirrorRun({ call, field, readsB, indexed, whole = [], a, b, out }, { count, faulty }) {
    const used = (name) => (whole.includes(name) ? a.words.length : count);
    const inherits = faulty || a.isFaulty(used("a")) || ((readsB || indexed) && b.isFaulty(count));
    const result = inherits ? undefined : await call(reference, a.words, b.words, { count }).catch(() => undefined);
    out.faulty.fill(result ? 0 : 1, 0, used("out"));
    if (result) out.words.fill(0, 0, used("out")).set((field ? result[field] : result).subarray(0, used("out")));
    return !result;
  }

  async someCall() {
    const name = this.random.pick(Object.keys(OPERATIONS));
    const operation = OPERATIONS[name](this.random);
    const [a, lane, out] = this.someViews();
    const b = operation.indexed ? await this.upload(this.someIndices(a.words.length)) : lane;
    const options = { out: operation.field ? { [operation.field]: out.resident } : out.resident };
    const start = (ops, extra) => operation.call(ops, a.resident, b.resident, { ...options, ...extra });
    return { ...operation, name, a, b, out, start };
  }

  async run(kept) {
    const count = await this.someCount(kept.a.words.length);
    this.history.push(`run ${kept.name}(${count.count} of ${kept.a.words.length})`);
    this.expect(kept.operation.run({ count: count.given }), "done");
    kept.hasFaulted = (await this.mirrorRun(kept, count)) || kept.hasFaulted;
    this.expect(
      kept.operation.status.read().then(([status]) => status !== 0),
      kept.hasFaulted,
    );
  }

  read(mirror) {
    this.expect(mirror.resident.read(), mirror.isFaulty() ? undefined : mirror.words.slice());
  }

  forget(accepts) {
    for (const kept of this.prepared.filter(accepts)) kept.operation.dispose();
    this.prepared = this.prepared.filter((kept) => !accepts(kept));
  }
}

const ACTIONS = {
  async call(program) {
    const call = await program.someCall();
    const count = await program.someCount(call.a.words.length);
    program.history.push(`${call.name}(${count.count} of ${call.a.words.length})`);
    program.expect(
      call.start(program.compute, { count: count.given }).then((result) => void program.owned.push(result)),
      "done",
    );
    await program.mirrorRun(call, count);
  },
  async prepare(program) {
    const call = await program.someCall();
    const kept = { ...call, operation: await call.start(program.compute.prepare), hasFaulted: false };
    program.prepared.push(kept);
    await program.run(kept);
  },
  async rerun(program) {
    const kept = program.random.pick(program.prepared);
    if (kept?.indexed) program.expect(kept.b.write(program.someIndices(kept.b.words.length)), "done");
    if (kept) await program.run(kept);
  },
  write(program) {
    const target = program.random.below(2) === 0 ? program.someViews()[0] : program.random.pick(program.lanes);
    program.expect(target.write(program.someWords(target.words.length)), "done");
  },
  read: (program) => program.read(program.someViews()[0]),
  /** Two digests as text go through one resident `out`, which is disposed at once. */
  async hashTwo(program) {
    const out = await program.compute.alloc(Uint8Array, DIGEST_BYTES);
    const views = program.someViews().slice(0, 2);
    const digests = views.map(({ resident }) => program.compute.hash(resident, { encoding: "hex", out }));
    out.dispose();
    for (const digest of digests) digest.catch(() => {});
    for (const [i, view] of views.entries()) {
      program.expect(digests[i], view.isFaulty() ? undefined : await reference.hash(view.words, { encoding: "hex" }));
    }
  },
  disposePrepared(program) {
    const doomed = program.random.pick(program.prepared);
    program.forget((kept) => kept === doomed);
  },
  /** The new array would take the old one's memory, if that were freed too early. */
  async replaceLane(program) {
    const doomed = program.lanes.shift();
    program.read(doomed);
    doomed.resident.dispose();
    program.forget(({ a, b, out }) => [a, b, out].some((view) => view.whole === doomed));
    program.lanes.push(await program.upload(program.someWords(doomed.words.length)));
  },
};

const WEIGHTED_ACTIONS = [
  ...Object.keys(ACTIONS),
  "call",
  "call",
  "prepare",
  "rerun",
  "rerun",
  "write",
  "write",
  "read",
];

/** Gives the first difference from the reference. The same seed gives the same program. */
export async function checkSequence(compute: Compute, seed: number, steps: number, maxLength: number) {
  const program = new Program(compute, seed, maxLength);
  try {
    while (program.lanes.length < LANES)
      program.lanes.push(await program.upload(program.someWords(maxLength + MAX_OFFSET)));
    for (let step = 0; step < steps; step++) {
      const action = program.random.pick(WEIGHTED_ACTIONS);
      program.history.push(action);
      await ACTIONS[action](program);
    }
    for (const lane of program.lanes) program.read(lane);
    return (await Promise.all(program.checks)).find(Boolean);
  } finally {
    program.forget(() => true);
    for (const resource of program.owned) resource.dispose();
  }
}
