/** The part of MicroPython's WebAssembly build that the page uses. The package has no types. */
declare module "@micropython/micropython-webassembly-pyscript" {
  export interface FileSystem {
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array;
    writeFile(path: string, content: Uint8Array | string): void;
    unlink(path: string): void;
    makedev(major: number, minor: number): number;
    mkdev(path: string, device: number): void;
    registerDevice(
      device: number,
      operations: { write(stream: unknown, heap: Int8Array, at: number, length: number): number },
    ): void;
  }

  export interface MicroPython {
    FS: FileSystem;
    registerJsModule(name: string, module: object): void;
    pyimport(name: string): unknown;
    runPython(code: string): void;
  }

  export function loadMicroPython(options: {
    url: string;
    heapsize: number;
    pystack: number;
  }): Promise<MicroPython>;
}
