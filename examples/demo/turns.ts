// The page times what it does, so its parts take turns with the machine.

/** Does work that should have the machine to itself. `reason` ends the sentence "Paused while…". */
export type Exclusively = (reason: string, work: () => Promise<void>) => Promise<void>;

let last: Promise<unknown> = Promise.resolve();

export function inTurn(work: () => Promise<void>): Promise<void> {
  const done = last.then(work);
  last = Promise.allSettled([done]);
  return done;
}
