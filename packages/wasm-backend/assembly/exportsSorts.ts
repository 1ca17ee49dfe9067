export { keepRows, maskFlags } from "./compact";
export { checkKeys, describePass, placeCursors, sweepPass, unstagger } from "./countingSort";
export { gather } from "./gather";
export { placeBuckets } from "./partition";
export { describeSort, planBuckets, planDigits, sortPhase, startPartition } from "./radixSort";
