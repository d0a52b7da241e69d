// What rp2350js 2.0.1 lacks or gets wrong, mended from outside.
const path = require("node:path");

const inside = (file) => require(path.join(path.dirname(require.resolve("rp2350js")), file));
const { BasePeripheral } = require("rp2350js");
const thumb32 = inside("cortex-m33/execute-thumb32.js");

// The boot ROM's flash_range_erase and flash_range_program. The flash chip is not emulated.
const ROM_ERASE = 0x0d0c;
const ROM_PROGRAM = 0x0cd0;
// SIO's registers that clear and set bits, for a pin's level and for its direction.
const SIO_CLEAR_SET = { 0: [0x20, 0x18], 4: [0x40, 0x38] };

/** Does the work of a ROM flash routine that the core is about to enter, and returns from it. */
function serveFlash(chip, { r }) {
  const [offset, second, count] = r;
  if (r[15] === ROM_ERASE) chip.flash.fill(0xff, offset, offset + second);
  else if (r[15] === ROM_PROGRAM) {
    for (let i = 0; i < count; i++) chip.flash[offset + i] &= chip.readUint8(second + i);
  } else return;
  r[15] = r[14] & ~1;
}

function mendInstructions() {
  const execute = thumb32.executeThumb32;
  thumb32.executeThumb32 = (core, pc, first, second) => {
    if ((first & 0xfff0) === 0xec40 && (second & 0x0ff0) === 0x0040)
      return putPin(core, first, second);
    if ((first & 0xfb5f) === 0xf20f && !(second & 0x8000)) return address(core, pc, first, second);
    if ((first & 0xffbe) === 0xeebe && (second & 0x0fd0) === 0x0ac0)
      return toFixed(core, first, second);
    if ((first & 0xffbe) === 0xeeba && (second & 0x0fd0) === 0x0ac0)
      return toFloat(core, first, second);
    return execute(core, pc, first, second);
  };
}

/** MCRR to the GPIO coprocessor, which is how the SDK sets one pin. */
function putPin({ chip, regs, coreIndex }, first, second) {
  const [pin, value] = [regs.r[second >> 12], regs.r[first & 15]];
  if (pin < 32) chip.sio.writeUint32(SIO_CLEAR_SET[second & 15][value & 1], 1 << pin, coreIndex);
  return 1;
}

/** ADR.W counts from the program counter rounded down to a word. */
function address({ regs }, pc, first, second) {
  const distance = ((first & 0x400) << 1) | ((second & 0x7000) >> 4) | (second & 0xff);
  regs.r[(second >> 8) & 15] = ((pc + 4) & ~3) + (first & 0xa0 ? -distance : distance);
  return 1;
}

/** Of a VCVT between a float and 32-bit fixed point: its register, scale and view as integers. */
function fixedPoint({ regs }, first, second) {
  const index = ((second >> 11) & 30) | ((first >> 6) & 1);
  const scale = 2 ** (32 - (((second & 15) << 1) | ((second >> 5) & 1)));
  return [index, scale, new (first & 1 ? Uint32Array : Int32Array)(regs.s.buffer)];
}

function toFixed(core, first, second) {
  const [index, scale, integers] = fixedPoint(core, first, second);
  const [least, most] = first & 1 ? [0, 2 ** 32 - 1] : [-(2 ** 31), 2 ** 31 - 1];
  integers[index] = Math.min(Math.max(core.regs.s[index] * scale, least), most);
  return 1;
}

function toFloat(core, first, second) {
  const [index, scale, integers] = fixedPoint(core, first, second);
  core.regs.s[index] = integers[index] / scale;
  return 1;
}

/** An interrupt's frame would round the float registers to integers. Keep their bits aside. */
function mendFloatFrames(core) {
  const bits = new Uint32Array(core.regs.s.buffer, 0, 16);
  const saved = [];
  const { exceptionEntry, exceptionReturn } = core;
  core.exceptionEntry = (number) => {
    saved.push(bits.slice());
    exceptionEntry.call(core, number);
  };
  core.exceptionReturn = (value) => {
    exceptionReturn.call(core, value);
    bits.set(saved.pop());
  };
}

/** IO_BANK0's interrupt registers: raw, enable, force and status, of six words each. */
function mendPinInterrupts(chip) {
  const bank = chip.peripherals[0x40028];
  const { readUint32, writeUint32 } = bank;
  const decode = (offset) => {
    const word = (offset - 0x230) >> 2;
    const first = (word % 6) * 8;
    return word >= 0 && word < 24 ? [Math.floor(word / 6), chip.gpio.slice(first, first + 8)] : [];
  };
  bank.readUint32 = (offset) => {
    const [register, pins] = decode(offset);
    if (!pins) return readUint32.call(bank, offset);
    return pins.reduce((word, { irqStatus: raw, irqEnableMask: on, irqForceMask: forced }, i) => {
      return (word | ([raw, on, forced, (raw & on) | forced][register] << (4 * i))) >>> 0;
    }, 0);
  };
  bank.writeUint32 = (offset, value) => {
    const [register, pins] = decode(offset);
    if (!pins) return writeUint32.call(bank, offset, value);
    pins.forEach((pin, i) => {
      if (register === 0) pin.updateIRQValue((bank.rawWriteValue >> (4 * i)) & 15);
      if (register === 1) pin.irqEnableMask = (value >> (4 * i)) & 15;
    });
    chip.updateIOInterrupt();
  };
}

/** PIO is slow to emulate, so it runs only while the processor polls its FIFOs. */
function runPioWhenPolled(pio) {
  const { readUint32 } = pio;
  pio.readUint32 = (offset) => {
    if (offset === 0x004) for (let i = 0; i < 64; i++) pio.step();
    return readUint32.call(pio, offset);
  };
}

const SLICES = 12;
const [CSR, DIV, , CC, TOP] = [0, 1, 2, 3, 4];
const [ENABLED, RAW, MASK, STATUS] = [0xf0, 0xf4, 0xf8, 0x100];
const PWM_IRQ = 8;

/** The RP2350's twelve slices, in place of the RP2040's eight. They interrupt, but make no edges. */
class Pwm extends BasePeripheral {
  raw = 0;
  mask = 0;
  slices = Array.from({ length: SLICES }, () => [0, 16, 0, 0, 0xffff]);
  alarms = this.slices.map((_, index) => this.rp2040.clock.createAlarm(() => this.wrap(index)));

  /** The frequency of a pin, and the share of the time for which it is high. */
  wave(pin) {
    const slice = this.slices[(pin >> 1) & 7];
    const duty = Math.min(((slice[CC] >>> (16 * (pin & 1))) & 0xffff) / (slice[TOP] + 1), 1);
    const inverted = slice[CSR] & (4 << (pin & 1));
    return slice[CSR] & 1 ? [this.hz(slice), inverted ? 1 - duty : duty] : [0, 0];
  }

  hz(slice) {
    return (this.rp2040.clkSys * 16) / (slice[DIV] || 4096) / (slice[TOP] + 1);
  }

  wrap(index) {
    this.raw |= 1 << index;
    this.alarms[index].cancel();
    this.update();
  }

  update() {
    this.slices.forEach((slice, index) => {
      const alarm = this.alarms[index];
      if (!(slice[CSR] & (this.mask >> index) & 1)) alarm.cancel();
      else if (!alarm.scheduled) alarm.schedule(1e9 / this.hz(slice));
    });
    this.rp2040.setInterrupt(PWM_IRQ, !!(this.raw & this.mask));
  }

  readUint32(offset) {
    if (offset < ENABLED) return this.slices[Math.floor(offset / 20)][(offset % 20) >> 2];
    if (offset === ENABLED) return this.slices.reduce((on, it, i) => on | ((it[CSR] & 1) << i), 0);
    return { [RAW]: this.raw, [MASK]: this.mask, [STATUS]: this.raw & this.mask }[offset] ?? 0;
  }

  writeUint32(offset, value) {
    if (offset < ENABLED) this.slices[Math.floor(offset / 20)][(offset % 20) >> 2] = value;
    if (offset === ENABLED) {
      this.slices.forEach((slice, i) => (slice[CSR] = (slice[CSR] & ~1) | ((value >> i) & 1)));
    }
    if (offset === RAW) this.raw &= ~this.rawWriteValue;
    if (offset === MASK) this.mask = value;
    this.update();
  }
}

/** SPI's clock follows CLK_PERI_CTRL, which names the system clock or the USB one. */
function mendPeripheralClock(chip) {
  const clocks = chip.peripherals[0x40010];
  const { readUint32, writeUint32 } = clocks;
  let control = 0;
  clocks.readUint32 = (offset) => (offset === 0x48 ? control : readUint32.call(clocks, offset));
  clocks.writeUint32 = (offset, value) => {
    if (offset !== 0x48) return writeUint32.call(clocks, offset, value);
    control = value;
    chip.clkPeri = ((value >> 5) & 7) === 2 ? 48e6 : chip.clkSys;
  };
}

/** A soft reset forces the second core off, reads that back, and lets it start again. */
function mendSecondCoreReset(chip) {
  const power = chip.peripherals[0x40018];
  const { readUint32, writeUint32 } = power;
  let forcedOff = 0;
  power.readUint32 = (offset) => (offset === 4 ? forcedOff : readUint32.call(power, offset));
  power.writeUint32 = (offset, value) => {
    if (offset !== 4) return writeUint32.call(power, offset, value);
    if (forcedOff & ~value & (1 << 24)) chip.core[1].reset();
    forcedOff = value;
  };
}

/** The emulator leaves a block as it is when the firmware resets it. */
function onReset(chip, bit, react) {
  const resets = chip.peripherals[0x40020];
  const { writeUint32 } = resets;
  resets.writeUint32 = (offset, value) => {
    writeUint32.call(resets, offset, value);
    if (offset === 0 && (value >> bit) & 1) react();
  };
}

function mend(chip) {
  chip.clkSys = 150e6;
  chip.peripherals[0x400a8] = chip.slices = new Pwm(chip, "PWM");
  mendPeripheralClock(chip);
  mendPinInterrupts(chip);
  mendSecondCoreReset(chip);
  mendFloatFrames(chip.core[0]);
  chip.pio.forEach(runPioWhenPolled);
}

mendInstructions();
module.exports = { mend, onReset, serveFlash };
