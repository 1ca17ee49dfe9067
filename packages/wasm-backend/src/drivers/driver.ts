import type { SerialStep, StepOf } from "@samebits/core";
import type { Run } from "../run.ts";
import type { Remaining } from "../work.ts";

export type Driver<S> = (step: S, run: Run) => Remaining;

export type Drivers = { readonly [Kind in SerialStep["kind"]]: Driver<StepOf<Kind>> };
