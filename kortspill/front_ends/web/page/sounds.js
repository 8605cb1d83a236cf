// Sound effects, synthesised by Web Audio. They are short and soft, since speech goes on over them.

/**
 * A tone or, with the wave "noise", a band of noise. It glides through its pitches and dies away.
 * @typedef {{at: number, lasts: number, hertz: number[], wave: OscillatorType | "noise", gain: number}} Note
 */

const LOUDNESS = 0.3;
const ATTACK_S = 0.012;

/** @returns {(at: number, lasts: number, ...hertz: number[]) => Note} */
const instrument =
  (/** @type {Note["wave"]} */ wave, /** @type {number} */ gain) =>
  (at, lasts, ...hertz) => ({ at, lasts, hertz, wave, gain });
const [flute, bell] = [instrument("sine", 0.6), instrument("triangle", 0.55)];
const [horn, rustle] = [instrument("sawtooth", 0.2), instrument("noise", 1.2)];
const [G4, C5, E5, G5, C6, E6] = [392, 523, 659, 784, 1047, 1319];

/** @satisfies {Record<string, Note[]>} */
export const SOUNDS = {
  pop: [flute(0, 0.12, 380, 760)],
  card: [rustle(0, 0.16, 1400, 4200)],
  shuffle: Array.from({ length: 9 }, (_, at) => rustle(at * 0.065, 0.07, 2200 + at * 150, 3600)),
  splash: [
    flute(0, 0.16, 420, 110),
    rustle(0.06, 0.75, 700, 2600, 900),
    ...[520, 760, 610, 900].map((hertz, at) => flute(0.35 + at * 0.1, 0.09, hertz, hertz * 1.7)),
  ],
  pling: [bell(0, 0.2, G5), bell(0.11, 0.45, C6)],
  chime: [C5, E5, G5, C6, E6].map((hertz, at) => bell(at * 0.08, 0.5, hertz)),
  whirl: [flute(0, 0.7, 400, 900, 550, 1200, 750, 1600)],
  boing: [bell(0, 0.7, 140, 420, 210, 340, 220, 290, 230)],
  miaow: [horn(0, 0.8, 520, 820, 880, 700, 470), flute(0, 0.8, 1040, 1640, 1760, 1400, 940)],
  ending: [bell(0, 0.35, G4), bell(0.18, 0.35, E5), bell(0.36, 0.9, C5)],
  fanfare: [
    ...[G4, C5, E5].map((hertz, at) => horn(at * 0.13, 0.22, hertz)),
    horn(0.39, 0.4, G5),
    horn(0.65, 0.2, E5),
    ...[C5, E5, G5, C6].map((hertz) => horn(0.78, 1.4, hertz)),
    bell(0.78, 1.4, C6),
  ],
};

export class Sounds {
  /** @type {AudioContext | undefined} */
  context;

  /** A browser allows it only during a tap, and Safari wants another after an interruption. */
  wake() {
    this.context ??= new AudioContext();
    if (this.context.state !== "running") this.context.resume();
  }

  /** @param {Sound} sound @param {number} volume */
  play(sound, volume) {
    // Notes given to a context that sleeps would all sound when it wakes.
    if (this.context?.state === "running") perform(this.context, sound, volume);
  }
}

/** @param {BaseAudioContext} context @param {Sound} sound @param {number} volume */
export function perform(context, sound, volume) {
  for (const { at, lasts, hertz, wave, gain } of SOUNDS[sound]) {
    const start = context.currentTime + at;
    const { source, output, pitch } =
      wave === "noise" ? noise(context, lasts) : tone(context, wave);
    pitch.setValueAtTime(hertz[0], start);
    for (let step = 1; step < hertz.length; step++)
      pitch.exponentialRampToValueAtTime(hertz[step], start + (lasts * step) / (hertz.length - 1));
    const envelope = new GainNode(context, { gain: 0 });
    const peak = gain * LOUDNESS * Math.min(volume, 1);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(peak, start + ATTACK_S);
    envelope.gain.exponentialRampToValueAtTime(peak / 5, start + lasts * 0.8);
    envelope.gain.linearRampToValueAtTime(0, start + lasts);
    output.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + lasts);
  }
}

/** @param {BaseAudioContext} context @param {OscillatorType} type */
function tone(context, type) {
  const source = new OscillatorNode(context, { type });
  return { source, output: source, pitch: source.frequency };
}

/** @param {BaseAudioContext} context @param {number} seconds */
function noise(context, seconds) {
  const buffer = context.createBuffer(1, seconds * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const source = new AudioBufferSourceNode(context, { buffer });
  const output = new BiquadFilterNode(context, { type: "bandpass" });
  source.connect(output);
  return { source, output, pitch: output.frequency };
}
