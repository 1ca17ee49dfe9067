import { checkInteger, checkOptions, MAX_U32 } from "../checks.ts";
import { ELEMENTS, elementOf, type TypedArray } from "../elements.ts";
import { type Job, type Output, output, type Pieces, part, subregion, withOut } from "../job.ts";
import { checkArray, checkBinary, isResident, type Operand } from "../operands.ts";

const OPTIONS = ["recordWords", "strideWords", "offsetWords", "count", "salt", "flags", "out"] as const;
const SOURCE_TYPES = ["u32", "u8"] as const;
const MAX_RECORD_WORDS = 64;

interface Blit {
  readonly source: Operand;
  readonly offsetWords: number;
  readonly recordWords: number;
  readonly strideWords: number;
  readonly firstRecord: number;
  readonly salt: number;
  readonly flags: number;
  readonly keys: Output;
  readonly metrics: Output;
}

function blitJob(blit: Blit): Job {
  const { source, offsetWords, keys, metrics, ...settings } = blit;
  return {
    operation: "blit",
    resident: isResident(source),
    inputs: [source],
    outputs: [keys, metrics],
    steps(place) {
      const skipped = Math.min(4 * offsetWords, source.byteLength);
      const records = subregion(place.input(source), skipped, source.byteLength - skipped);
      return [{ kind: "blit", ...settings, source: records, keys: place.output(keys), metrics: place.output(metrics) }];
    },
    split: (pieces) => (source.byteLength > pieces.bytes ? pieces.overlap(piecesOf(blit, pieces)) : undefined),
  };
}

function* piecesOf(whole: Blit, pieces: Pieces): Iterable<Job> {
  const { offsetWords, recordWords, strideWords } = whole;
  const source = whole.source as TypedArray;
  const elementsInWord = 4 / source.BYTES_PER_ELEMENT;
  const size = Math.max(1, Math.floor((pieces.bytes / 4 - recordWords) / strideWords) + 1);
  for (let first = 0; first < whole.keys.length; first += size) {
    const end = Math.min(first + size, whole.keys.length);
    yield blitJob({
      ...whole,
      source: source.subarray(
        (offsetWords + first * strideWords) * elementsInWord,
        (offsetWords + (end - 1) * strideWords + recordWords) * elementsInWord,
      ),
      offsetWords: 0,
      firstRecord: first,
      keys: part(whole.keys, first, end),
      metrics: part(whole.metrics, first, end),
    });
  }
}

export function blit(input: unknown, given: unknown): Job {
  const source =
    isResident(input) || elementOf(input)
      ? checkArray(input, "source", SOURCE_TYPES)
      : checkBinary(input, "source", "a Uint32Array or bytes");
  const options = checkOptions(given, "options", OPTIONS);
  const recordWords = checkInteger(options.recordWords, "recordWords", 1, MAX_RECORD_WORDS, MAX_RECORD_WORDS);
  const strideWords = checkInteger(options.strideWords, "strideWords", 1, MAX_U32, recordWords);
  const offsetWords = checkInteger(options.offsetWords, "offsetWords", 0, MAX_U32, 0);
  const words = Math.max(0, Math.ceil(source.byteLength / 4) - offsetWords);
  const starting = Math.ceil(words / strideWords);
  const covering = 1 + Math.ceil(Math.max(0, words - recordWords) / strideWords);
  const count = checkInteger(options.count, "count", 0, starting, Math.min(starting, covering));
  const job = blitJob({
    source,
    offsetWords,
    recordWords,
    strideWords,
    firstRecord: 0,
    salt: checkInteger(options.salt, "salt", 0, MAX_U32, 0),
    flags: checkInteger(options.flags, "flags", 0, MAX_U32, 0),
    keys: output("keys", ELEMENTS.u32, count),
    metrics: output("metrics", ELEMENTS.u32, count),
  });
  return withOut(job, options.out);
}
