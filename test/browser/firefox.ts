// Playwright cannot drive a stock Firefox ESR, so the page prints its report with Firefox's own `dump`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { inject, onTestFinished } from "vitest";
import { locate } from "../../scripts/locate.ts";

const PREFERENCES = `
  user_pref("browser.dom.window.dump.enabled", true);
  // Keeps Firefox's own services off the network.
  user_pref("network.dns.disabled", true);`;

export async function firefoxReport(url: string) {
  const profile = mkdtempSync(join(inject("scratch"), "firefox-"));
  writeFileSync(join(profile, "user.js"), PREFERENCES);
  const args = ["--headless", "--no-remote", "--profile", profile, url];
  const firefox = spawn(locate("FIREFOX", "firefox-esr", "firefox"), args, { stdio: ["ignore", "pipe", "ignore"] });
  const closed = once(firefox, "close");
  onTestFinished(async () => {
    firefox.kill();
    firefox.stdout.resume();
    await closed;
  });
  for await (const line of createInterface(firefox.stdout)) {
    if (line.startsWith("{")) return JSON.parse(line);
  }
  throw new Error("Firefox ended with no report.");
}
