import { once } from "node:events";
import { type MessagePort, parentPort } from "node:worker_threads";
import { referenceBackend } from "@samebits/conformance";
import { callOf, measure, type Timer, wallTimer, warmUp } from "@samebits/conformance/bench";
import { peerTrial } from "../harness/lab.ts";
import { JAX_MAPS } from "../peers/jax.ts";
import { LOOPS } from "../peers/loops.ts";
import { MAP_LOOPS } from "../peers/map-loops.ts";
import type { PeerCommand, PeerRequest } from "./peer-worker.ts";
import { identityOf } from "./peer-worker.ts";
import { FAMILIES } from "./sections/index.ts";
import { Turns } from "./turns.ts";

const WARM_UP_MS = 30;

const PEERS = [...FAMILIES.flatMap(({ peers }) => peers), ...[LOOPS, MAP_LOOPS, JAX_MAPS].flatMap(Object.values)];

async function nextCommand(): Promise<PeerCommand> {
  const port = parentPort as MessagePort;
  port.postMessage(undefined);
  return (await once(port, "message"))[0];
}

export async function answerPeerRequest({ identity, inputs, budgetMs }: PeerRequest): Promise<void> {
  const [peer, other] = new Set(PEERS.filter((known) => identityOf(known) === identity));
  if (!peer || other) throw new Error("a peer must be in a family's list, and differ in its name or its warm-up's");
  const short = await peerTrial(peer, await callOf(peer.warmUp, referenceBackend));
  const time: Timer = async (trial) => {
    await wallTimer(WARM_UP_MS)(short);
    // The real input may take a turn that the short one did not, which makes V8 throw its best code away.
    await trial.run();
    await wallTimer(WARM_UP_MS)(short);
    const turns = new Turns(await warmUp(trial, budgetMs / 2), budgetMs);
    // The first turn needs no command, so that there is a figure even if samebits fails.
    do await turns.take();
    while ((await nextCommand()) === "turn");
    return turns.bestMs;
  };
  parentPort?.postMessage(await measure((call) => peerTrial(peer, call), time, { inputs }));
}
