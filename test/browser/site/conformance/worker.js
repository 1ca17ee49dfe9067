import { check } from "./check.js";

self.onmessage = async ({ data }) => postMessage(await check(data));
