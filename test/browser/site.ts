import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { inject, onTestFinished } from "vitest";
import { twinOf } from "../packaging/projects.ts";

export const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

/** Copies a folder of site/ into a project that has `webgpu`, which no bundle may pick up. */
export function projectWith(folder: "app" | "conformance") {
  const project = twinOf(inject("withWebgpu"));
  cpSync(new URL(`site/${folder}`, import.meta.url), project, { recursive: true });
  return project;
}

/** Serves a folder on loopback until the test ends. `requests` collects the paths asked for. */
export async function serve(folder: string, headers: Record<string, string> = {}) {
  const files = sirv(folder, { dev: true });
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url as string);
    response.setHeaders(new Map(Object.entries(headers)));
    if (request.url === "/favicon.ico") response.writeHead(204).end();
    else files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, requests };
}
