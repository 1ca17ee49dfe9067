// A worker's whole program. The build embeds it as a script that defines `worker`.
import { WORKER_POLL_MS } from "../tuning.ts";
import { Board, IDLE, SLOTS, type WorkerSetup } from "./board.ts";

interface Port {
  onmessage: ((event: { data: WorkerSetup }) => void) | null;
  postMessage(message: unknown): void;
}

function serve(port: Port, { module, memory, board: buffer, index, workspace }: WorkerSetup): never {
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  const board = new Board(buffer, memory, exports, workspace);
  for (;;) {
    const { epoch, oldestSlot } = board;
    for (let age = 0; age < SLOTS; age++) {
      const slot = (oldestSlot + age) % SLOTS;
      if (!board.hasShares(slot)) continue;
      board.setSlotOf(index, slot);
      board.work(slot);
      board.setSlotOf(index, IDLE);
      if (board.callerWaits) port.postMessage(0);
    }
    const bedtime = performance.now() + WORKER_POLL_MS;
    while (board.epoch === epoch) {
      if (performance.now() > bedtime) board.sleep(epoch);
    }
  }
}

export function listen(port: Port): void {
  port.onmessage = ({ data }) => serve(port, data);
}
