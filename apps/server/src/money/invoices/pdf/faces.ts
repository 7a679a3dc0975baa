/** Fonts for the names and titles that people type, which come cut into files by script. Each is unpacked when a letter first needs it. */
import { create, type Font } from 'fontkit';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

/** In the order in which they are tried. */
const FAMILIES = [
  'inter',
  ...['arabic', 'hebrew', 'devanagari', 'thai', 'jp', 'sc', 'kr'].map((one) => `noto-sans-${one}`),
];

export interface Face {
  name: string;
  /** As TrueType, since a variable font cannot be embedded from WOFF2. */
  file: Buffer;
  font: Font;
}

interface Cut {
  path: string;
  ranges: [number, number][];
  face?: Promise<Face>;
}

const packages = createRequire(import.meta.url);
let cuts: Cut[] | undefined;

function cutsOf(family: string): Cut[] {
  const folder = `@fontsource-variable/${family}`;
  const listed = packages(`${folder}/unicode.json`) as Record<string, string>;
  // The commonest letters are listed last.
  return Object.entries(listed)
    .reverse()
    .map(([name, ranges]) => ({
      path: `${folder}/files/${family}-${name.replace(/[[\]]/g, '')}-wght-normal.woff2`,
      ranges: ranges.split(',').map((range) => {
        const [first = '', last = first] = range.slice(2).split('-');
        return [parseInt(first, 16), parseInt(last, 16)];
      }),
    }));
}

async function unpack({ path }: Cut): Promise<Face> {
  const { decompress } = await import('woff2-encoder');
  const file = Buffer.from(await decompress(await readFile(packages.resolve(path))));
  return { name: path, file, font: create(file) as Font };
}

async function faceOf(letter: string): Promise<Face | undefined> {
  const point = letter.codePointAt(0) ?? 0;
  for (const cut of (cuts ??= FAMILIES.flatMap(cutsOf))) {
    if (!cut.ranges.some(([first, last]) => point >= first && point <= last)) continue;
    const face = await (cut.face ??= unpack(cut));
    if (face.font.hasGlyphForCodePoint(point)) return face;
  }
  return undefined;
}

/** The face of each letter of a text that one of the fonts has. */
export async function facesFor(text: string): Promise<Map<string, Face>> {
  const faces = new Map<string, Face>();
  for (const letter of new Set(text)) {
    const face = await faceOf(letter);
    if (face) faces.set(letter, face);
  }
  return faces;
}
