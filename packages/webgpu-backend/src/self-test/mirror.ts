// Places a miniature's operands as the real step's are placed, since pipelines depend on that: which of them share a
// block, which lie close together in it, and how each is aligned.
import { bytesOf, operandAt, type Specimen } from "@samebits/core";
import type { GpuOperand } from "../runtime/accessors.ts";
import { clustersOf, type Span } from "../runtime/bindings.ts";
import { BINDING_ALIGNMENT, roundUp } from "../runtime/flags.ts";
import { type GpuBlock, wordsOf } from "../runtime/memory.ts";
import type { Plan } from "../runtime/plan.ts";

/** Fills all that a kernel should write before reading it. It wins nearly any maximum, and as a count means all rows. */
export const POISON = 0xfd;

/** Where a specimen's real operand lies. */
interface Original extends Span {
  readonly specimen: Specimen;
}

function originalOf(specimen: Specimen): Original {
  const { block, byteOffset, byteLength } = specimen.like as GpuOperand;
  return { block, byteOffset, byteLength, specimen };
}

const byteLengthOf = ({ like, rows }: Specimen): number => rows * like.width * like.element.bytes;

export class Mirror {
  /** What each of its blocks holds beforehand. */
  readonly contents = new Map<GpuBlock, Uint8Array>();
  /** Each spans operands that must share a binding because their originals would. */
  readonly clusters: Span[] = [];
  readonly #plan: Plan;
  readonly #places = new Map<Specimen, Omit<Span, "byteLength">>();
  readonly #largeCount: GpuOperand;

  /** Its memory is scratch of the plan. */
  constructor(plan: Plan, specimens: readonly Specimen[]) {
    this.#plan = plan;
    const originals = [...new Set(specimens)].map(originalOf);
    const filled = originals.filter(({ byteLength }) => byteLength > 0);
    for (const block of new Set(filled.map((original) => original.block))) {
      this.#place(clustersOf(filled.filter((original) => original.block === block)), block.size % 16);
    }
    // An empty operand is bound as if it had a block of its own.
    for (const original of originals) if (original.byteLength === 0) this.#place([[{ ...original, byteOffset: 0 }]], 0);
    this.#largeCount = wordsOf(this.#allocate(4, 0));
  }

  operandFor(specimen: Specimen): GpuOperand {
    const { block, byteOffset } = this.#places.get(specimen) as Span;
    const { element, width, count } = specimen.like;
    const allRows = typeof count === "object" ? this.#largeCount : count;
    return operandAt(
      block,
      byteOffset,
      element,
      specimen.rows,
      width,
      specimen.count ? this.operandFor(specimen.count) : allRows,
    );
  }

  /** `oddBytes` is by how much the original block's size passes a multiple of 16. */
  #place(clusters: readonly Original[][], oddBytes: number): void {
    const offsets = new Map<Specimen, number>();
    let end = 0;
    const spans = clusters.map((cluster) => {
      const start = roundUp(end, BINDING_ALIGNMENT);
      end = start;
      for (const { specimen, byteOffset } of cluster) {
        offsets.set(specimen, roundUp(end, 16) + (byteOffset % 16));
        end = (offsets.get(specimen) as number) + byteLengthOf(specimen);
      }
      return { byteOffset: start, byteLength: end - start };
    });
    const block = this.#allocate(end, oddBytes);
    for (const span of spans) this.clusters.push({ block, ...span });
    for (const [specimen, byteOffset] of offsets) {
      this.#places.set(specimen, { block, byteOffset });
      if (specimen.contents) this.contents.get(block)?.set(bytesOf(specimen.contents), byteOffset);
    }
  }

  #allocate(byteLength: number, oddBytes: number): GpuBlock {
    const words = Math.ceil(byteLength / 4);
    const own = this.#plan.scratch(oddBytes ? words + 4 : words).block;
    const block = oddBytes ? { ...own, size: own.size - oddBytes } : own;
    this.contents.set(block, new Uint8Array(4 * words).fill(POISON));
    return block;
  }
}
