export { keepRows, maskFlags } from "./compact";
export { gather } from "./gather";
export { placeBuckets } from "./partition";
export { checkKeys, placeCursors, unstagger } from "./sort/pass";
export {
  canFillKeys,
  chooseDigits,
  chooseHighDigit,
  chooseLowDigit,
  countDecidingBits,
  describeSort,
  sortPhase,
  startPass,
  startRange,
} from "./sort/phases";
