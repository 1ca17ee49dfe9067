import { countingSortCases, radixSortCases, typicalCountingSort, typicalRadixSort } from "../cases/sort.ts";
import { sortPathCases } from "../cases/sort-paths.ts";
import type { Definitions } from "../definition.ts";
import { countingSort, radixSort } from "../reference/sort.ts";

export const sortsTable = {
  radixSort: {
    reference: radixSort,
    cases: () => [...radixSortCases(), ...sortPathCases()],
    typical: typicalRadixSort,
  },
  countingSort: { reference: countingSort, cases: countingSortCases, typical: typicalCountingSort },
} satisfies Partial<Definitions>;
