import { offerCheck } from "./check/panel.ts";
import { offerHashing } from "./hash-file.ts";
import { Viewer } from "./points/viewer.ts";

const viewer = new Viewer();
offerCheck((work) => viewer.pauseFor(work));
offerHashing((work) => viewer.pauseFor(work));
viewer.run();
