import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Stream } from './inspect';

type Rgb = [number, number, number];

const TABLE_FILE = 'colours.cube';
const TABLE_SIDE = 65;
/** Where HDR puts the white of a sheet of paper. Light is measured in these from here on. */
const WHITE_NITS = 203;
const GAMMA = 2.4;
/** Light up to the knee is left alone, and the peak becomes white. */
const [KNEE, PEAK] = [0.5, 5];

const each = (rgb: Rgb, change: (value: number) => number): Rgb => [
  change(rgb[0]),
  change(rgb[1]),
  change(rgb[2]),
];
const dot = (a: Rgb, b: Rgb): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** From a signal to the light that a screen gives for it, by ITU-R BT.2100. */
const HDR_LIGHT: Record<string, (signal: Rgb) => Rgb> = {
  smpte2084: (signal) =>
    each(signal, (value) => {
      const root = value ** (1 / 78.84375);
      const share = Math.max(0, root - 0.8359375) / (18.8515625 - 18.6875 * root);
      return (share ** (1 / 0.1593017578125) * 10_000) / WHITE_NITS;
    }),
  // The screen's gamma is applied to each colour, as zimg does it.
  'arib-std-b67': (signal) =>
    each(signal, (value) => {
      const scene =
        value <= 0.5
          ? value ** 2 / 3
          : (Math.exp((value - 0.55991073) / 0.17883277) + 0.28466892) / 12;
      return (scene ** 1.2 * 1000) / WHITE_NITS;
    }),
};

/** The rows that turn light in wider primaries into BT.709's: BT.2020, DCI-P3 and Display P3. */
const TO_BT709: Record<string, [Rgb, Rgb, Rgb]> = {
  bt2020: [
    [1.6605, -0.5876, -0.0728],
    [-0.1246, 1.1329, -0.0083],
    [-0.0182, -0.1006, 1.1187],
  ],
  smpte431: [
    [1.1575, -0.155, -0.0026],
    [-0.0415, 1.0457, -0.0042],
    [-0.018, -0.0786, 1.0966],
  ],
  smpte432: [
    [1.2249, -0.2249, 0],
    [-0.0421, 1.0421, 0],
    [-0.0196, -0.0786, 1.0983],
  ],
};

/** All three are dimmed alike, which keeps the hue. */
function rollOff(light: Rgb): Rgb {
  const over = Math.max(...light) - KNEE;
  if (over <= 0) return light;
  const shown = KNEE + over / (1 + over * (1 / (1 - KNEE) - 1 / (PEAK - KNEE)));
  return each(light, (value) => (value * shown) / (KNEE + over));
}

/**
 * Writes the table that brings HDR or wide-gamut colour into BT.709, and gives its name; null if
 * the picture needs none. Every ffmpeg can apply a table, while many lack `zscale`.
 */
export async function writeColourTable(
  { color_transfer = '', color_primaries = '' }: Stream,
  cwd: string,
): Promise<string | null> {
  const hdrLight = HDR_LIGHT[color_transfer];
  const rows =
    TO_BT709[color_primaries] ?? (hdrLight && color_primaries !== 'bt709' && TO_BT709.bt2020);
  if (!hdrLight && !rows) return null;
  if (existsSync(join(cwd, TABLE_FILE))) return TABLE_FILE;
  function* planes(): Generator<string> {
    yield `LUT_3D_SIZE ${TABLE_SIDE}\n`;
    const last = TABLE_SIDE - 1;
    for (let blue = 0; blue <= last; blue += 1) {
      yield Array.from({ length: TABLE_SIDE ** 2 }, (_, at) => {
        const signal = each([at % TABLE_SIDE, Math.floor(at / TABLE_SIDE), blue], (n) => n / last);
        const wide = hdrLight?.(signal) ?? each(signal, (value) => value ** GAMMA);
        const light: Rgb = rows
          ? [dot(rows[0], wide), dot(rows[1], wide), dot(rows[2], wide)]
          : wide;
        const shown = (hdrLight ? rollOff(light) : light).map((value) =>
          (Math.min(1, Math.max(0, value)) ** (1 / GAMMA)).toFixed(4),
        );
        return `${shown.join(' ')}\n`;
      }).join('');
    }
  }
  // A plane at a time, so that the process goes on answering meanwhile.
  await writeFile(join(cwd, TABLE_FILE), planes());
  return TABLE_FILE;
}
