/** MicroPython's raw REPL over a serial port. */

import { UserError } from "../files";

const [CTRL_A, CTRL_C, CTRL_D] = ["\x01", "\x03", "\x04"];
const BANNER = "raw REPL; CTRL-B to exit\r\n";
// How long a board may say nothing: when we first knock, and once it is known to be alive.
const KNOCK_MS = 2000;
const SILENCE_MS = 30_000;
const KNOCKS = 4;
const VOLLEY = { count: 50, everyMs: 5 };
const MOST_KEPT = 1 << 22; // of what a board prints

/** The board fell silent or went away. */
export class LinkError extends Error {}
/** Our code raised on the board. The message is the last line of its traceback. */
export class DeviceError extends Error {}

type Argument = string | string[] | { bytes: string };

/**
 * Source for one call. Arguments travel as literals, so a name can never become code.
 * `bytes` has a character for each byte.
 */
export function call(name: string, ...values: Argument[]): string {
  return `${name}(${values.map(literal).join(", ")})`;
}

function literal(value: Argument): string {
  if (typeof value === "string" || Array.isArray(value)) return JSON.stringify(value);
  const escape = (byte: string) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`;
  return `b"${value.bytes.replace(/[^\w+/=.-]/g, escape)}"`;
}

export class Repl {
  readonly #reader: ReadableStreamDefaultReader<Uint8Array>;
  readonly #writer: WritableStreamDefaultWriter<Uint8Array>;
  #heard = "";
  #ended = false;
  #onNews: () => void = () => undefined;

  static async open(port: SerialPort): Promise<Repl> {
    try {
      await port.open({ baudRate: 115200 });
      // Not every browser raises DTR, and without it the board overwrites what it has yet to send.
      await port.setSignals({ dataTerminalReady: true }).catch(() => undefined);
      return new Repl(port);
    } catch {
      throw new UserError(
        "The port could not be opened. Close any other program that uses it, such as Thonny. On Linux, join the dialout group.",
      );
    }
  }

  private constructor(private readonly port: SerialPort) {
    if (!port.readable || !port.writable) throw new LinkError();
    this.#reader = port.readable.getReader();
    this.#writer = port.writable.getWriter();
    void this.#listen();
  }

  /** Stop whatever is running, and start a fresh interpreter that runs no main.py. */
  async breakIn(): Promise<void> {
    for (let knock = 0; knock < KNOCKS; knock++) {
      try {
        if (knock) await this.#pester();
        await this.#send(`\r${CTRL_C}`, KNOCK_MS);
        await this.#send(`\r${CTRL_A}`, KNOCK_MS);
        // A program that prints without end must not keep us waiting, so this limit is absolute.
        await this.#expect(`${BANNER}>`, KNOCK_MS, performance.now() + KNOCK_MS);
        await this.#send(CTRL_D);
        await this.#expect("soft reboot\r\n");
        await this.#expect(`${BANNER}>`, SILENCE_MS, performance.now() + SILENCE_MS);
        return;
      } catch (error) {
        if (this.#ended) throw error;
      }
    }
    throw new UserError(
      "Nothing on that port answers as MicroPython does. Unplug it and try again, or put MicroPython on it first.",
    );
  }

  /** Run some Python, and return the lines that it printed. */
  async run(code: string): Promise<string[]> {
    await this.#send(code + CTRL_D);
    await this.#expect("OK");
    const output = await this.#expect(CTRL_D);
    const traceback = (await this.#expect(`${CTRL_D}>`)).trim();
    if (traceback) throw new DeviceError(traceback.split("\n").pop());
    return output.split(/\r?\n/);
  }

  /** As a USB drive, for `bootloader`. The port goes away with it, so no answer is needed. */
  async restart(how: "reset" | "bootloader"): Promise<void> {
    await this.#send(`import machine\nmachine.${how}()${CTRL_D}`, KNOCK_MS).catch(() => undefined);
    await this.#expect("OK", KNOCK_MS).catch(() => undefined);
  }

  async close(): Promise<void> {
    // Each of these fails if the cable is out, which leaves nothing to close.
    const streams = Promise.allSettled([this.#reader.cancel(), this.#writer.abort()]);
    await Promise.race([streams, new Promise((resolve) => setTimeout(resolve, KNOCK_MS))]);
    this.#reader.releaseLock();
    this.#writer.releaseLock();
    await this.port.close().catch(() => undefined);
  }

  /** A program that swallows Ctrl-C is stopped by one that lands in its handler. */
  async #pester(): Promise<void> {
    for (let sent = 0; sent < VOLLEY.count; sent++) {
      await this.#send(CTRL_C, KNOCK_MS);
      await new Promise((resolve) => setTimeout(resolve, VOLLEY.everyMs));
    }
  }

  async #listen(): Promise<void> {
    const decoder = new TextDecoder();
    while (!this.#ended) {
      const { value } = await this.#reader.read().catch(() => ({ value: undefined }));
      if (value) this.#heard += decoder.decode(value, { stream: true });
      else this.#ended = true;
      this.#heard = this.#heard.slice(-MOST_KEPT);
      this.#onNews();
    }
  }

  /** USB holds the sender back while the board is busy, so nothing is lost by sending it all. */
  #send(text: string, patienceMs = SILENCE_MS): Promise<void> {
    return within(patienceMs, this.#writer.write(new TextEncoder().encode(text)));
  }

  /** Returns what came before `ending`. */
  async #expect(ending: string, silenceMs = SILENCE_MS, deadlineMs = Infinity): Promise<string> {
    while (!this.#heard.includes(ending)) {
      if (this.#ended || performance.now() > deadlineMs) throw new LinkError();
      await within(silenceMs, new Promise((resolve) => (this.#onNews = resolve)));
    }
    const at = this.#heard.indexOf(ending);
    const before = this.#heard.slice(0, at);
    this.#heard = this.#heard.slice(at + ending.length);
    return before;
  }
}

function within(ms: number, work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const lost = () => reject(new LinkError());
    const timer = setTimeout(lost, ms);
    void work.then(resolve, lost).finally(() => clearTimeout(timer));
  });
}
