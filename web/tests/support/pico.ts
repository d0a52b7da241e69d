/** MicroPython on real littlefs, behind a stand-in for the browser's serial port. */

import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { PYTHON, python, ROOT } from "./python";

const SCRIPT = ["-m", "web.tests.support.pico"];

interface Bridge {
  picoOpen(): Promise<void>;
  picoWrite(bytes: number[]): Promise<void>;
  picoClose(): Promise<void>;
  picoSays?: (bytes: number[] | null) => void;
}

export function encoded(files: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, btoa(text)]));
}

/** The game's files for a board's name or file, in base64. */
export function built(board: string): Record<string, string> {
  return JSON.parse(python(...SCRIPT, "built", board)) as Record<string, string>;
}

export class Pico {
  /** All that it has printed. */
  said = "";
  /** For `PtyPico`: who it says it is, and when its cable is pulled. */
  options: Record<string, unknown> = {};
  /** The official firmware on an emulated RP2040, in place of the unix port. */
  emulated = false;

  #process: ChildProcessWithoutNullStreams | null = null;
  #closed: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly flash: string,
    files: Record<string, string>,
  ) {
    this.format(encoded(files));
  }

  /** Leave it with only these, which are in base64. */
  format(files: Record<string, string>): void {
    writeFileSync(`${this.flash}.json`, JSON.stringify(files));
    python(...SCRIPT, "make", this.flash, `${this.flash}.json`);
  }

  /** As base64 by path. */
  files(): Record<string, string> {
    return JSON.parse(python(...SCRIPT, "files", this.flash)) as Record<string, string>;
  }

  /** Run a `stackwell` command on it. */
  run(...words: string[]): void {
    python(...SCRIPT, "run", this.flash, ...words);
  }

  async plugInto(page: Page): Promise<void> {
    await page.exposeFunction("picoOpen", () => this.#open(page));
    await page.exposeFunction("picoWrite", (bytes: number[]) => {
      this.#process?.stdin.write(Buffer.from(bytes));
    });
    await page.exposeFunction("picoClose", async () => {
      this.#process?.stdin.end();
      await this.#closed;
    });
    await page.addInitScript(standInPort);
  }

  async #open(page: Page): Promise<void> {
    const words = [this.emulated ? "emulate" : "connect", this.flash, JSON.stringify(this.options)];
    const process = (this.#process = spawn(PYTHON, [...SCRIPT, ...words], { cwd: ROOT }));
    const say = (bytes: number[] | null) =>
      void page
        .evaluate((bytes) => (window as unknown as Bridge).picoSays?.(bytes), bytes)
        .catch(() => undefined);
    process.stdout.on("data", (bytes: Buffer) => {
      this.said += String(bytes);
      say([...bytes]);
    });
    process.stderr.on("data", (text: Buffer) => console.error(String(text)));
    process.stdin.on("error", () => undefined); // the cable is out
    this.#closed = once(process, "close").then(() => say(null));
    await once(process.stdout, "data");
  }
}

/** Runs in the page. It fails as a real port does: with a NetworkError, and if closed in use. */
function standInPort(): void {
  const bridge = window as unknown as Bridge;
  const port = {
    readable: new ReadableStream<Uint8Array>(),
    writable: new WritableStream<Uint8Array>(),
    ready: false,
    setSignals({ dataTerminalReady = false }: SerialOutputSignals) {
      port.ready = dataTerminalReady;
      return Promise.resolve();
    },
    async open() {
      port.ready = false;
      port.readable = new ReadableStream({
        start(stream) {
          bridge.picoSays = (bytes) => {
            if (bytes) stream.enqueue(Uint8Array.from(bytes));
            else stream.error(new DOMException("The device has been lost.", "NetworkError"));
          };
        },
      });
      port.writable = new WritableStream({
        write: (bytes) =>
          port.ready ? bridge.picoWrite([...bytes]) : Promise.reject(new Error("No DTR")),
      });
      await bridge.picoOpen();
    },
    async close() {
      if (port.readable.locked || port.writable.locked) throw new TypeError("A stream is locked");
      await bridge.picoClose();
    },
  };
  Object.defineProperty(navigator, "serial", {
    value: { requestPort: () => Promise.resolve(port) },
  });
}
