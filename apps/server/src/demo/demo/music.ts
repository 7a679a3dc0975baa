import { chanceFrom, cycle } from '../artwork';

const RATE = 32_000;
const PROGRESSIONS = [
  [0, 5, 2, 6],
  [0, 3, 6, 2],
  [5, 3, 0, 4],
  [0, 6, 5, 6],
];
const MINOR_SCALE = [0, 2, 3, 5, 7, 8, 10];

/** The level of a sound at a time after its start. */
type Voice = (timeS: number) => number;

const wave = (hz: number, timeS: number): number => Math.sin(2 * Math.PI * hz * timeS);

/** An electric piano, near enough: its brightness dies faster than its loudness. */
const keys =
  (hz: number, decay: number): Voice =>
  (t) =>
    Math.sin(2 * Math.PI * hz * t + 1.4 * Math.exp(-6 * t) * wave(hz * 2, t)) *
    Math.exp(-decay * t);
const kick: Voice = (t) =>
  Math.sin(2 * Math.PI * (48 * t + 3.5 * (1 - Math.exp(-32 * t)))) * Math.exp(-11 * t);

function toWav(samples: Float32Array): Buffer {
  const wav = Buffer.alloc(44 + samples.length * 2);
  wav.write('RIFF....WAVEfmt ');
  wav.write('data', 36);
  // The file's size, then 16-bit mono PCM at our rate, then the size of the samples.
  const fields = {
    4: wav.length - 8,
    16: 16,
    20: 0x10001,
    24: RATE,
    28: RATE * 2,
    32: 0x100002,
    40: wav.length - 44,
  };
  for (const [at, value] of Object.entries(fields)) wav.writeUInt32LE(value, Number(at));
  samples.forEach((level, at) => wav.writeInt16LE(Math.tanh(level) * 26_000, 44 + at * 2));
  return wav;
}

/** A tune of drums, bass, chords and a melody, as a WAV file. The same seed gives the same tune. */
export function composeTune(seed: number, lengthS: number): Buffer {
  const chance = chanceFrom(`tune ${seed}`);
  const samples = new Float32Array(RATE * lengthS);
  const play = (startS: number, holdS: number, gain: number, voice: Voice): void => {
    const first = Math.round(startS * RATE);
    for (let at = 0; at < holdS * RATE && first + at < samples.length; at++) {
      const t = at / RATE;
      const fade = Math.min(1, t * 400, (holdS - t) * 30, lengthS - startS - t);
      samples[first + at] = (samples[first + at] ?? 0) + voice(t) * gain * fade;
    }
  };
  const hiss =
    (decay: number): Voice =>
    (t) =>
      chance.between(-1, 1) * Math.exp(-decay * t);
  const rootHz = 55 * 2 ** (Math.floor(chance.between(0, 7)) / 12);
  const hz = (degree: number): number =>
    rootHz * 2 ** (Math.floor(degree / 7) + cycle(MINOR_SCALE, degree) / 12);
  const eighthS = 30 / chance.between(88, 122);
  const kicks = chance.pick([
    [0, 2, 4, 6],
    [0, 3, 4],
    [0, 5],
  ]);
  const motif = Array.from({ length: 16 }, () =>
    chance.odds(0.7) ? chance.pick([0, 2, 4, 7, 8, 9]) : null,
  );

  for (let step = 0; step * eighthS < lengthS; step++) {
    const [atS, beat] = [step * eighthS, step % 8];
    const chord = cycle(cycle(PROGRESSIONS, seed), Math.floor(step / 8));
    const note = cycle(motif, step);
    if (kicks.includes(beat)) play(atS, 0.3, 0.6, kick);
    if (beat % 4 === 2) play(atS, 0.16, 0.16, hiss(24));
    play(atS, 0.05, beat % 2 ? 0.07 : 0.03, hiss(80));
    if ([0, 3, 6].includes(beat)) play(atS, eighthS * 2, 0.32, keys(hz(chord), 2));
    if (beat === 0)
      for (const third of [0, 2, 4, 6])
        play(atS, eighthS * 8, 0.09, keys(hz(chord + third + 7), 0.9));
    if (note !== null) play(atS, eighthS * 3, 0.13, keys(hz(chord + note + 14), 4.5));
  }
  return toWav(samples);
}
