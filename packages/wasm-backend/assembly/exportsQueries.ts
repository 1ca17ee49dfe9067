export { linkTree } from "./queries/link";
export { findPairs } from "./queries/pairs";
export { castRays } from "./queries/rays";
export { widenTree } from "./queries/wide";
