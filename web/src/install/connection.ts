/** A visit to a board: its program is stopped, the agent is loaded, and afterwards it restarts. */

import { UserError } from "../files";
import type { Listing } from "./release";
import { DeviceError, LinkError, Repl } from "./repl";

const OTHER_WAYS = "Install in one of the ways below.";

/** The person at the page. */
export interface Owner {
  /** `done` runs from 0 to 1, once it is known. */
  report(doing: string, done?: number): void;
  /** Something that they must be told, however the visit ends. */
  note(text: string): void;
  /** The key of the label that they choose. If they cancel, the visit ends. */
  choose<Key extends string>(question: string, labels: Record<Key, string>): Promise<Key>;
  download(name: string, content: Blob): void;
}

export interface Firmware {
  name: string;
  version: number[];
  platform: string;
  machine: string;
  mpy: number;
  heap: number;
  /** The board's own number, the same under any firmware. */
  serial: string;
}

export interface Connection {
  listing: Listing;
  firmware: Firmware;
  owner: Owner;
  /** Run some Python, and return the messages that it sends. */
  ask: (code: string) => Promise<unknown[]>;
  restart: "reset" | "bootloader";
}

type Facts = [string, number[], string, string, number, number, string];

export async function visit<Result>(
  port: SerialPort,
  listing: Listing,
  owner: Owner,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  owner.report("Looking at the board…");
  const repl = await Repl.open(port);
  const ask = async (code: string) => messagesIn(await repl.run(code), listing.messagePrefix);
  let connection: Connection | undefined;
  try {
    await repl.breakIn();
    const [facts] = await ask(listing.identify).catch(refuseFirmware);
    const [name, version, platform, machine, mpy, heap, serial] = facts as Facts;
    const firmware = { name, version, platform, machine, mpy, heap, serial };
    if (name !== "micropython") {
      throw new UserError(`The board runs ${name}, not MicroPython. ${OTHER_WAYS}`);
    }
    if (platform !== "rp2") {
      throw new UserError(`This is ${machine}, and the game needs an RP2040 or RP2350.`);
    }
    connection = { listing, firmware, owner, ask, restart: "reset" };
    await ask(listing.agent);
    return await work(connection);
  } catch (error) {
    throw explained(error);
  } finally {
    if (connection) await repl.restart(connection.restart);
    await repl.close();
  }
}

function messagesIn(lines: string[], prefix: string): unknown[] {
  const messages = lines.filter((line) => line.startsWith(prefix));
  return messages.map((line) => JSON.parse(line.slice(prefix.length)) as unknown);
}

function refuseFirmware(error: unknown): never {
  if (!(error instanceof DeviceError)) throw error;
  throw new UserError(`The board runs no usable MicroPython. ${OTHER_WAYS}`);
}

function explained(error: unknown): unknown {
  const again = "try again. No saves are lost.";
  if (error instanceof LinkError) {
    return new UserError(`The board was lost. Check its cable and ${again}`);
  }
  if (!(error instanceof DeviceError)) return error;
  const full = /^OSError: (\[Errno )?28\b/.test(error.message);
  const cause = full
    ? "flash is full. Remove some files and"
    : `reply was “${error.message}”. Please`;
  return new UserError(`The board's ${cause} ${again}`);
}
