import { offerCheck } from "./check/panel.ts";
import { offerHashing } from "./hash-files.ts";
import type { Exclusively } from "./turns.ts";
import { Viewer } from "./viewer/panel.ts";

const viewer = new Viewer();
const exclusively: Exclusively = (reason, work) => viewer.pauseFor(reason, work);
offerCheck(exclusively);
offerHashing(exclusively);
viewer.run();
