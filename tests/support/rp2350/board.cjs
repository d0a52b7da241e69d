// An RP2350 with its wires brought out: pins, one SPI panel, I2C, the ADC and USB serial.
const { GPIOPinState, I2CMode, RP2350, USBCDC } = require("rp2350js");
const { mend, onReset, serveFlash } = require("./fixes.cjs");

const ROM_SIZE = 0x8000;
const [FUNCTION_SPI, FUNCTION_I2C, FUNCTION_PWM] = [1, 3, 4];
const SPI_PHASE = 0x80;
const FIRST_I2C_RESET = 4;
const I2C_BITS_A_BYTE = 9;
const silent = { debug() {}, info() {}, warn() {}, error() {} };

class Board {
  /** `wiring` has the panel's pins. `ask` puts a question about I2C to the other side. */
  constructor(wiring, flash, ask) {
    Object.assign(this, { wiring, ask, resets: 0, startNs: 0, serial: [], runs: [] });
    this.driven = new Map(); // the levels that closed switches force on pins
    this.samples = [0, 0, 0, 0, 0];
    this.powerOn(flash);
  }

  get ns() {
    return this.startNs + this.chip.clock.nanos;
  }

  powerOn(flash) {
    const chip = (this.chip = new RP2350({ coreArch: "arm" }));
    chip.logger = silent;
    chip.flash.set(flash);
    chip.adc.channelValues = this.samples;
    mend(chip);
    this.resetting = false;
    chip.watchdog.onWatchdogTrigger = () => (this.resetting = true);
    this.usb = new USBCDC(chip.usbCtrl);
    this.usb.onSerialData = (data) => this.serial.push(...data);
    this.wirePads();
    this.wirePanel();
    chip.i2c.forEach((block, index) => this.wireI2c(block, index));
  }

  run(ns) {
    const end = this.ns + ns;
    while (this.ns < end) {
      this.runChip(end - this.startNs);
      if (this.resetting) {
        [this.startNs, this.resets] = [this.ns, this.resets + 1];
        this.powerOn(this.chip.flash);
      }
    }
    // Rounding must not leave the caller a sliver short of where it asked to be.
    return Math.max(this.ns, end);
  }

  runChip(end) {
    const { chip } = this;
    const { clock, core: cores } = chip;
    const [first, second] = cores;
    const cycleNs = 1e9 / chip.clkSys;
    do {
      if (first.waiting && second.waiting) {
        const left = Math.max(end - clock.nanos, cycleNs);
        clock.tick(clock.nextAlarm ? Math.min(clock.nanosToNextAlarm, left) : left);
        continue;
      }
      if (first.regs.r[15] < ROM_SIZE) serveFlash(chip, first.regs);
      const cycles = first.executeInstruction();
      if (!second.waiting) {
        chip.currentCore = 1;
        second.executeInstruction();
        chip.currentCore = 0;
      }
      clock.tick(cycles * cycleNs);
    } while (clock.nanos < end && !this.resetting);
  }

  // Pins

  /** Force a pin to a level, or with null leave it to its pull. */
  drive(pin, level) {
    this.driven.set(pin, level);
    this.settle(pin);
  }

  settle(number) {
    const pin = this.chip.gpio[number];
    const level = this.driven.get(number) ?? pin.pullupEnabled;
    if (level !== pin.rawInputValue) pin.setInputValue(level);
  }

  wirePads() {
    const pads = this.chip.peripherals[0x40038];
    const { writeUint32 } = pads;
    pads.writeUint32 = (offset, value) => {
      writeUint32.call(pads, offset, value);
      if (this.chip.gpio[offset / 4 - 1]) this.settle(offset / 4 - 1);
    };
  }

  /** What a pin puts out, as hertz and duty, or null if it is not driven. */
  wave(number) {
    const pin = this.chip.gpio[number];
    if (pin.functionSelect === FUNCTION_PWM) return this.chip.slices.wave(number);
    return pin.outputEnable ? [0, Number(pin.outputValue)] : null;
  }

  // The panel

  wirePanel() {
    const spi = this.chip.spi[this.wiring.spi];
    let word, wordNs;
    const alarm = this.chip.clock.createAlarm(() => {
      this.hear(spi.dataBits > 8 ? [word >> 8, word & 0xff] : [word], wordNs);
      spi.completeTransmit(0);
    });
    spi.onTransmit = (value) => {
      const gap = spi.control0 & SPI_PHASE ? 0.5 : 1.5; // the port idles after each word
      this.spiHz = spi.clockFrequency;
      [word, wordNs] = [value, ((spi.dataBits + gap) * 1e9) / this.spiHz];
      alarm.schedule(wordNs);
    };
  }

  /** The panel hears bytes only while it is wired and selected. Unbroken ones make one run. */
  hear(bytes, wordNs) {
    const { gpio } = this.chip;
    const { sck, mosi, cs, dc } = this.wiring;
    if (gpio[sck].functionSelect !== FUNCTION_SPI || gpio[mosi].functionSelect !== FUNCTION_SPI)
      return;
    if (cs !== null && gpio[cs].value !== GPIOPinState.Low) return;
    const isData = gpio[dc].value === GPIOPinState.High;
    let run = this.runs.at(-1);
    if (run?.isData !== isData || this.ns - run.lastNs > 2 * wordNs) {
      this.runs.push((run = { isData, firstNs: this.ns, bytes: [] }));
    }
    run.lastNs = this.ns;
    run.bytes.push(...bytes);
  }

  // I2C

  wireI2c(block, index) {
    let next, address, written, reply;
    const alarm = this.chip.clock.createAlarm(() => next());
    const after = (bits, step) => {
      const bitNs = ((block.sclHighPeriod + block.sclLowPeriod) * 1e9) / this.chip.clkSys;
      next = step;
      alarm.schedule(bits * bitNs);
    };
    onReset(this.chip, FIRST_I2C_RESET + index, () => {
      alarm.cancel();
      Object.assign(block, { state: 0, busy: false, stop: false, intRaw: 0, abortSource: 0 });
    });
    const ask = (question) => {
      const pins = this.chip.gpio.filter(
        (pin) => pin.functionSelect === FUNCTION_I2C && ((pin.index >> 1) & 1) === index,
      );
      return this.ask({ ...question, address, ns: this.ns, pins: pins.map((pin) => pin.index) });
    };
    block.onConnect = (target, mode) =>
      after(1 + I2C_BITS_A_BYTE, () => {
        [address, written] = [target, []];
        const answer = ask({ reads: mode === I2CMode.Read });
        reply = answer.reply;
        if (!answer.hangs) block.completeConnect(answer.acknowledges);
      });
    block.onWriteByte = (byte) =>
      after(I2C_BITS_A_BYTE, () => {
        written.push(byte);
        block.completeWrite(true);
      });
    block.onReadByte = () =>
      after(I2C_BITS_A_BYTE, () => block.completeRead(reply.shift() ?? 0xff));
    block.onStop = () =>
      after(1, () => {
        if (written?.length) ask({ written: written.splice(0) });
        block.completeStop();
      });
  }
}

module.exports = { Board };
