import { openSync, type Font } from 'fontkit';
import { createRequire } from 'node:module';
import { paint, rect, type Sheet } from './svg';

const FONT_FILE =
  '@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-opsz-normal.woff2';
/** As a share of the type size. */
const CAP_HEIGHT = 0.68;
let font: Font | undefined;

interface Outline {
  /** At a type size of 1, with the baseline at 0. */
  paths: string;
  width: number;
}

/** Type becomes paths, so that the picture is the same whatever fonts the machine has. */
function outline(text: string, tracking = 0): Outline {
  font ??= openSync(createRequire(import.meta.url).resolve(FONT_FILE)) as Font;
  const { unitsPerEm } = font;
  const { glyphs, positions } = font.layout(text.toUpperCase());
  let x = 0;
  const paths = glyphs.map((glyph, index) => {
    const path = `<path transform="translate(${x})" d="${glyph.path.toSVG()}"/>`;
    x += (positions[index]?.xAdvance ?? 0) + tracking * unitsPerEm;
    return path;
  });
  return {
    paths: `<g transform="scale(${1 / unitsPerEm} ${-1 / unitsPerEm})">${paths.join('')}</g>`,
    width: x / unitsPerEm - tracking,
  };
}

const set = ({ paths }: Outline, x: number, y: number, size: number, fill: string): string =>
  `<g fill="${fill}" transform="translate(${x} ${y}) scale(${size})">${paths}</g>`;

/** One centred line, as large as fits. */
export function centredText(
  text: string,
  x: number,
  y: number,
  maxWidth: number,
  maxSize: number,
  fill: string,
  tracking = 0,
): string {
  const drawn = outline(text, tracking);
  const size = Math.min(maxSize, maxWidth / drawn.width);
  return set(drawn, x - (drawn.width * size) / 2, y, size, fill);
}

function breakLines(title: string): string[] {
  const lines: string[] = [];
  for (const word of title.split(' ')) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= Math.max(9, title.length / 2.2))
      lines.splice(-1, 1, joined);
    else lines.push(word);
  }
  return lines;
}

/** A title stacked at the foot of the sheet, with a small line above it. */
export function billing({ w, h, inks }: Sheet, title: string, kicker = ''): string {
  const margin = 56;
  const measure = w > h ? w * 0.56 : w - margin * 2;
  const lines = breakLines(title).map((text) => outline(text));
  let y = h - margin;
  const stack = lines.reverse().map((drawn) => {
    const size = Math.min(measure / drawn.width, (w > h ? 480 : 420) / Math.max(2, lines.length));
    const both =
      set(drawn, margin + 5, y + 5, size, inks.hot) + set(drawn, margin, y, size, inks.paper);
    y -= size * CAP_HEIGHT + 20;
    return both;
  });
  const small = outline(kicker, 0.14);
  const size = Math.min(36, (measure - 32) / small.width);
  const label =
    kicker &&
    rect(margin, y - 60, small.width * size + 32, 56, inks.glow) +
      set(small, margin + 16, y - 32 + (size * CAP_HEIGHT) / 2, size, inks.night);
  return rect(0, y - 220, w, h - y + 220, paint('rise', 'night')) + stack.join('') + label;
}
