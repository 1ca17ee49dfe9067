import type { Backend, Operation } from "./backend.ts";
import type { Case, Tier, Typical } from "./cases/case.ts";

interface Definition<Op extends Operation> {
  readonly reference: Backend[Op];
  readonly cases: (tier: Tier, expressions: number | undefined) => Case[];
  readonly typical: Typical<Op>;
}

export type Definitions = { readonly [Op in Operation]: Definition<Op> };
