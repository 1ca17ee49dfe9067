import type { ParallelStep, StepOf } from "@samebits/core";
import type { GpuOperand } from "./runtime/accessors.ts";
import type { Plan } from "./runtime/plan.ts";

export type Planners = { [Kind in ParallelStep["kind"]]: (plan: Plan, step: StepOf<Kind, GpuOperand>) => void };
