/** The buzzer, as a square wave. */

// Ticks run in bursts, once a frame. Played this long after they were due, they keep their rhythm.
const LATENCY_S = 0.03;
const PEAK = 0.16;
const FADE_S = 0.001; // keeps a change of level from clicking

interface Voice {
  context: AudioContext;
  oscillator: OscillatorNode;
  level: GainNode;
}

export class Speaker {
  #voice: Voice | null = null;
  #muted = false;
  #latest = 0;

  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    this.silence();
    this.#muted = muted;
    // An iPhone with its ringer off plays only "playback", which also stops other music.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = muted ? "ambient" : "playback";
  }

  /** Browsers allow sound only after a key or a touch, so call this from those. */
  unlock(): void {
    this.#voice ??= openVoice();
    if (this.#voice.context.state !== "running") void this.#voice.context.resume();
  }

  /** `duty` runs from 0 to 1. */
  tone(hz: number, duty: number, agoS: number): void {
    if (this.#muted || this.#voice?.context.state !== "running") return;
    const { context, oscillator, level } = this.#voice;
    this.#latest = Math.max(this.#latest, context.currentTime + Math.max(0, LATENCY_S - agoS));
    if (hz) oscillator.frequency.setValueAtTime(hz, this.#latest);
    // A pulse of this width has a fundamental of this strength.
    level.gain.setTargetAtTime(hz ? PEAK * Math.sin(Math.PI * duty) : 0, this.#latest, FADE_S);
  }

  silence(): void {
    if (!this.#voice) return;
    const { context, level } = this.#voice;
    level.gain.cancelScheduledValues(0).setTargetAtTime(0, context.currentTime, FADE_S);
  }
}

function openVoice(): Voice {
  const context = new AudioContext({ latencyHint: "interactive" });
  const oscillator = new OscillatorNode(context, { type: "square" });
  const level = new GainNode(context, { gain: 0 });
  oscillator.connect(level).connect(context.destination);
  oscillator.start();
  return { context, oscillator, level };
}
