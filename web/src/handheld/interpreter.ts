/** MicroPython with the firmware in its file system. web/runtime is the other side of this. */

import { loadMicroPython, type MicroPython } from "@micropython/micropython-webassembly-pyscript";
import wasmUrl from "@micropython/micropython-webassembly-pyscript/micropython.wasm?url";
import { unzlibSync } from "fflate";
import { fetchBundle, fetchBytes, type Files } from "../files";
import { deviceId } from "../saves/device-id";
import { site } from "../site";

const HEAP_BYTES = 4 << 20;
const STACK_WORDS = 8192;
const DEVICE_MAJOR = 100; // any that Emscripten does not use

/** What the virtual chip's outputs are wired to. */
export interface Circuit {
  pinChanged(pin: number, hz: number, duty: number, agoUs: number): void;
  spi(bytes: Uint8Array, isData: boolean): void;
  filesChanged(): void;
}

/** Whether keys now play a game or work a menu. */
export type Place = "title" | "menus" | "play";

/** See web/runtime/stackwell_web/driver.py. */
export interface Driver {
  power_on: () => void;
  run: (elapsedUs: number, budgetMs: number) => boolean;
  set_button: (pin: number, down: boolean, budgetMs: number) => void;
  finish_switching: (budgetMs: number) => void;
  place: () => Place;
  extras: () => string;
  use_controls: (json: string, canType: boolean) => void;
  remapped: () => string;
  wants_editor: () => boolean;
  click: (x: number, y: number) => string;
  scroll: (lines: number) => string;
  type_letter: (letter: string) => boolean;
  theme: () => string;
  use_chosen_theme: () => void;
  use_theme: (name: string) => void;
}

/** See `compressedWasm` in vite.config.ts. */
async function loadPython(): Promise<MicroPython> {
  const wasm = unzlibSync(await fetchBytes(`${wasmUrl}.bin`));
  const url = URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }));
  const python = await loadMicroPython({ url, heapsize: HEAP_BYTES, pystack: STACK_WORDS });
  URL.revokeObjectURL(url);
  return python;
}

export class Interpreter {
  readonly driver: Driver;

  /** Downloads it all, and returns the step that wires it to a circuit. */
  static async load(): Promise<(circuit: Circuit) => Interpreter> {
    const [python, firmware] = await Promise.all([loadPython(), fetchBundle(site.firmware)]);
    return (circuit) => new Interpreter(python, firmware, circuit);
  }

  private constructor(
    readonly python: MicroPython,
    firmware: Files,
    circuit: Circuit,
  ) {
    this.write(firmware);
    this.#addDevice("/dev/panel-command", 0, (bytes) => circuit.spi(bytes, false));
    this.#addDevice("/dev/panel-data", 1, (bytes) => circuit.spi(bytes, true));
    python.registerJsModule("page", {
      pin_changed: circuit.pinChanged.bind(circuit),
      files_changed: circuit.filesChanged.bind(circuit),
      device_id: deviceId,
      random_byte: () => crypto.getRandomValues(new Uint8Array(1))[0],
    });
    // Each look-up of an attribute makes a proxy, so each function is taken once.
    const module = python.pyimport("stackwell_web.driver") as Driver;
    const taken = new Map<string | symbol, unknown>();
    this.driver = new Proxy({} as Driver, {
      get: (_, name) => taken.get(name) ?? taken.set(name, Reflect.get(module, name)).get(name),
    });
  }

  /** Paths are from the root, with no leading slash. */
  write(files: Iterable<[string, Uint8Array | string]>): void {
    for (const [path, content] of files) {
      this.python.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
      this.python.FS.writeFile(`/${path}`, content);
    }
  }

  readFolder(folder: string): Files {
    const read = (name: string) => this.python.FS.readFile(`/${folder}/${name}`);
    return new Map(this.#names(folder).map((name) => [name, read(name)]));
  }

  emptyFolder(folder: string): void {
    for (const name of this.#names(folder)) this.python.FS.unlink(`/${folder}/${name}`);
  }

  #names(folder: string): string[] {
    this.python.FS.mkdirTree(`/${folder}`);
    return this.python.FS.readdir(`/${folder}`).filter((name) => name !== "." && name !== "..");
  }

  /** A write to a device file hands over the bytes where they lie, with no copy. */
  #addDevice(path: string, minor: number, receive: (bytes: Uint8Array) => void): void {
    const device = this.python.FS.makedev(DEVICE_MAJOR, minor);
    this.python.FS.registerDevice(device, {
      write(_stream, heap, at, length) {
        receive(new Uint8Array(heap.buffer, at, length));
        return length;
      },
    });
    this.python.FS.mkdev(path, device);
  }
}
