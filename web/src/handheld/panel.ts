/** An ST7789, ST7735 or ILI9341 with its glass: bytes in, picture out. */

import type { Glass } from "../site";

const [SLPIN, SLPOUT, INVOFF, INVON, DISPOFF, DISPON] = [0x10, 0x11, 0x20, 0x21, 0x28, 0x29];
const [CASET, RASET, RAMWR, MADCTL] = [0x2a, 0x2b, 0x2c, 0x36];
const [MIRROR_ROWS, MIRROR_COLUMNS, SWAP_AXES, BGR] = [0x80, 0x40, 0x20, 0x08]; // bits of MADCTL

/** Each RGB565 colour as the canvas's RGBA, read as one little-endian word. */
const RGBA = Uint32Array.from({ length: 1 << 16 }, (_, colour) => {
  const red = ((colour >> 11) * 255) / 31;
  const green = (((colour >> 5) & 63) * 255) / 63;
  const blue = ((colour & 31) * 255) / 31;
  return red | (green << 8) | (blue << 16) | (255 << 24);
});

export class Panel {
  /** Whether anything was received since the last `picture`. */
  changed = false;

  readonly #glass: Glass;
  readonly #memory: Uint16Array;
  readonly #shownCells: Uint32Array;
  readonly #image: ImageData;
  #awake = false;
  #displayOn = false;
  #inverted = false;
  #madctl = 0;
  #command = 0;
  #arguments: number[] = [];
  #columns = { first: 0, last: 0 };
  #rows = { first: 0, last: 0 };
  #x = 0;
  #y = 0;
  #highByte: number | null = null;

  constructor(glass: Glass) {
    this.#glass = glass;
    this.#memory = new Uint16Array(glass.memory[0] * glass.memory[1]);
    const [columns, rows] = glass.size;
    this.#image = glass.turn % 180 ? new ImageData(rows, columns) : new ImageData(columns, rows);
    this.#shownCells = shownCells(glass, this.#image.width);
  }

  get on(): boolean {
    return this.#awake && this.#displayOn;
  }

  /** What the glass shows, or would show if it were on. */
  picture(): ImageData {
    const pixels = new Uint32Array(this.#image.data.buffer);
    const invert = this.#inverted === this.#glass.inverted ? 0 : 0xffff;
    const swap = Boolean(this.#madctl & BGR) !== this.#glass.bgr;
    for (let i = 0; i < pixels.length; i++) {
      let colour = (this.#memory[this.#shownCells[i] ?? 0] ?? 0) ^ invert;
      if (swap) colour = ((colour & 31) << 11) | (colour & 0x07e0) | (colour >> 11);
      pixels[i] = RGBA[colour] ?? 0;
    }
    this.changed = false;
    return this.#image;
  }

  receive(bytes: Uint8Array, isData: boolean): void {
    this.changed = true;
    if (!isData) for (const byte of bytes) this.#begin(byte);
    else if (this.#command === RAMWR) this.#write(bytes);
    else for (const byte of bytes) this.#takeArgument(byte);
  }

  #begin(command: number): void {
    this.#command = command;
    this.#arguments = [];
    if (command === SLPIN || command === SLPOUT) this.#awake = command === SLPOUT;
    if (command === INVOFF || command === INVON) this.#inverted = command === INVON;
    if (command === DISPOFF || command === DISPON) this.#displayOn = command === DISPON;
    if (command === RAMWR) {
      this.#x = this.#columns.first;
      this.#y = this.#rows.first;
      this.#highByte = null;
    }
  }

  #takeArgument(byte: number): void {
    if (this.#command === MADCTL) this.#madctl = byte;
    if (this.#arguments.push(byte) !== 4) return;
    const [a = 0, b = 0, c = 0, d = 0] = this.#arguments;
    const span = { first: (a << 8) | b, last: (c << 8) | d };
    if (this.#command === CASET) this.#columns = span;
    if (this.#command === RASET) this.#rows = span;
  }

  #write(bytes: Uint8Array): void {
    for (const byte of bytes) {
      if (this.#highByte === null) {
        this.#highByte = byte;
        continue;
      }
      this.#memory[this.#addressedCell()] = (this.#highByte << 8) | byte;
      this.#highByte = null;
      if (++this.#x > this.#columns.last) {
        this.#x = this.#columns.first;
        if (++this.#y > this.#rows.last) this.#y = this.#rows.first;
      }
    }
  }

  #addressedCell(): number {
    const { memory } = this.#glass;
    let column = this.#madctl & SWAP_AXES ? this.#y : this.#x;
    let row = this.#madctl & SWAP_AXES ? this.#x : this.#y;
    if (this.#madctl & MIRROR_COLUMNS) column = memory[0] - 1 - column;
    if (this.#madctl & MIRROR_ROWS) row = memory[1] - 1 - row;
    return row * memory[0] + column;
  }
}

/** For each pixel as a viewer sees it, the cell of the controller's memory behind it. */
function shownCells(glass: Glass, width: number): Uint32Array {
  const [columns, rows] = glass.size;
  return Uint32Array.from({ length: columns * rows }, (_, pixel) => {
    const [column, row] = unturned(pixel % width, Math.floor(pixel / width), glass);
    const fromLeft = glass.mirrored ? columns - 1 - column : column;
    return (glass.origin[1] + row) * glass.memory[0] + glass.origin[0] + fromLeft;
  });
}

function unturned(x: number, y: number, { turn, size: [columns, rows] }: Glass): [number, number] {
  if (turn === 90) return [columns - 1 - y, x];
  if (turn === 180) return [columns - 1 - x, rows - 1 - y];
  return turn === 270 ? [y, rows - 1 - x] : [x, y];
}
