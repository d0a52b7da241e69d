/** The plainest static host: dist/web in a sub-folder, with no compression or special headers. */

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { ROOT } from "./python";

const FOLDER = "/games/stackwell/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export class Server {
  url = "";
  /** The last body sent for each path. */
  readonly sent = new Map<string, Buffer>();
  /** Lets a test serve something other than the build. */
  read = (path: string): Promise<Buffer> => readFile(join(ROOT, "dist/web", path));
  /** Lets a test break off an answer half way: for good, or until the promise is settled. */
  fault: (path: string) => "cut" | Promise<unknown> | null = () => null;
  /** The paths whose answers were broken off. */
  readonly broken = new Set<string>();

  readonly #http = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", this.url);
    const path = pathname.slice(FOLDER.length) || "index.html";
    if (!pathname.startsWith(FOLDER)) return void response.writeHead(404).end();
    this.read(path).then(
      (body) => {
        this.sent.set(path, body);
        response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
        const fault = this.fault(path);
        if (!fault) return void response.end(body);
        this.broken.add(path);
        const half = body.length >> 1;
        if (fault === "cut") return void response.end(body.subarray(0, half));
        response.write(body.subarray(0, half));
        void fault.then(() => response.end(body.subarray(half)));
      },
      () => response.writeHead(404).end(),
    );
  });

  async start(): Promise<void> {
    await new Promise<void>((resolve) => this.#http.listen(0, "127.0.0.1", resolve));
    this.url = `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}${FOLDER}`;
  }

  stop(): void {
    this.#http.close();
    this.#http.closeAllConnections();
  }
}
