// Runs one board for `tests.support.rp2350`. Each line in is a request, and is answered by a line.
// Before that answer, the board may ask questions of its own in the same way.
const fs = require("node:fs");
const { Board } = require("./board.cjs");

const chunk = Buffer.alloc(1 << 16);
let unread = "";
let board;

function read() {
  while (!unread.includes("\n")) {
    const size = fs.readSync(0, chunk);
    if (!size) process.exit();
    unread += chunk.toString("latin1", 0, size);
  }
  const end = unread.indexOf("\n");
  const line = unread.slice(0, end);
  unread = unread.slice(end + 1);
  return JSON.parse(line);
}

const write = (message) => fs.writeFileSync(1, JSON.stringify(message) + "\n");
const base64 = (bytes) => Buffer.from(bytes).toString("base64");

function ask(question) {
  write({ question });
  return read();
}

const requests = {
  start(wiring, file) {
    board = new Board(wiring, fs.readFileSync(file), ask);
  },
  run: (ns) => ({
    ns: board.run(ns),
    runs: board.runs.splice(0).map((run) => ({ ...run, bytes: base64(run.bytes) })),
    serial: base64(board.serial.splice(0)),
    queued: board.usb.txFIFO.itemCount,
    resets: board.resets,
    spiHz: board.spiHz ?? 0,
  }),
  drive: (pin, level) => board.drive(pin, level),
  sample: (channel, value) => void (board.samples[channel] = value),
  wave: (pin) => board.wave(pin),
  send: (bytes) => bytes.forEach((byte) => board.usb.sendSerialByte(byte)),
  dump: (file) => fs.writeFileSync(file, board.chip.flash),
};

for (;;) {
  const [name, ...values] = read();
  write({ answer: requests[name](...values) ?? null });
}
