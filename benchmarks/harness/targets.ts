import { type Measurement, passedGate, speedUp } from "@samebits/conformance/bench";
import type { Figures } from "./results.ts";

export type Target = (figures: Figures) => NonNullable<Figures["target"]>;

/** The fastest peer whose output was right. */
export function bestPeer({ peers = {} }: Figures): [name: string, measurement: Measurement] | undefined {
  const right = Object.entries(peers).filter(([, peer]) => passedGate(peer));
  return right.sort(([, a], [, b]) => Number(a.ms) - Number(b.ms))[0];
}

export const overBestPeer = (figures: Figures): number | null => speedUp(figures, bestPeer(figures)?.[1]);
export const timesBaseline = (figures: Figures): number | null => speedUp(figures.baseline, figures);

export const atMost =
  (ms: number): Target =>
  (figures) => ({ text: `≤ ${ms} ms`, met: passedGate(figures) ? figures.ms <= ms : null });

/** Against the best peer, unless one is named. */
export const fasterThanPeer =
  (times: number, name?: string): Target =>
  (figures) => {
    const ratio = name ? speedUp(figures, figures.peers?.[name]) : overBestPeer(figures);
    return { text: `≥ ${times}× ${name ?? "peer"}`, met: ratio === null ? null : ratio >= times };
  };

export const withinBaseline =
  (times: number): Target =>
  (figures) => {
    const ratio = timesBaseline(figures);
    return { text: `≤ ${Number(times.toFixed(3))}× baseline`, met: ratio === null ? null : ratio <= times };
  };

export const both =
  (first: Target, second: Target): Target =>
  (figures) => {
    const [a, b] = [first(figures), second(figures)];
    return { text: `${a.text} and ${b.text}`, met: a.met && b.met };
  };

export const either =
  (first: Target, second: Target): Target =>
  (figures) => {
    const [a, b] = [first(figures), second(figures)];
    return { text: `${a.text}, or ${b.text}`, met: a.met || b.met };
  };
