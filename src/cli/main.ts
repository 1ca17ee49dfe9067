#!/usr/bin/env node
import { accessSync, constants, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { describeMachine, openBackends } from "@samebits/conformance/bench";
import { messageOf } from "@samebits/core";
import { createCompute } from "../index.ts";
import { parseArguments, type Settings, USAGE } from "./arguments.ts";
import { bench } from "./bench.ts";
import { verify } from "./verify.ts";

async function check(settings: Settings): Promise<boolean> {
  // A run can take minutes, so a folder that cannot take its receipt is found first.
  if (settings.receipt !== undefined) accessSync(dirname(settings.receipt), constants.W_OK);
  const machine = await openBackends(createCompute, settings.backend);
  console.log(`${describeMachine(machine).join("\n")}\n`);
  try {
    const outcome = await { verify, bench }[settings.command](machine.backends, settings);
    console.log(`\n${outcome.passed ? "Passed" : "FAILED"} on ${Object.keys(machine.backends).join(" and ")}.`);
    if (settings.receipt !== undefined) {
      writeFileSync(settings.receipt, `${JSON.stringify({ ...outcome, unavailable: machine.unavailable }, null, 2)}\n`);
      console.log(`The receipt is in ${settings.receipt}.`);
    }
    return outcome.passed;
  } finally {
    for (const compute of Object.values(machine.backends)) compute.dispose();
  }
}

const args = process.argv.slice(2);
try {
  if (args.includes("--help") || args.includes("-h")) console.log(USAGE);
  else process.exitCode = (await check(parseArguments(args))) ? 0 : 1;
} catch (error) {
  console.error(`samebits: ${messageOf(error)}\nSee samebits --help.`);
  process.exitCode = 2;
}
