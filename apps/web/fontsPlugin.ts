/** A first visit's artwork shares the line with the two standard typefaces, so the build halves their Latin files. */
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import subsetFont from 'subset-font';
import { normalizePath, type Plugin } from 'vite';

interface Cut {
  axes: Record<string, number | { min: number; max: number }>;
  /** Other screens keep the whole file. */
  media?: string;
}

/** By the style sheet that declares the face. */
const CUTS: Record<string, Cut> = {
  // No text is lighter than regular.
  'inter/wght.css': { axes: { wght: { min: 400, max: 900 } } },
  // A phone's titles are 18 to 38 px, over which the optical size changes widths by about a hundredth.
  'bricolage-grotesque/opsz.css': { axes: { opsz: 28 }, media: '(max-width: 599px)' },
};
/** Those that a browser applies by itself, and the figures that the theme asks for. */
const FEATURES = 'calt ccmp clig kern liga locl mark mkmk rlig rvrn lnum tnum zero'.split(' ');
const LATIN_FACE = /@font-face \{[^}]*url\(\.\/files\/([\w-]+-latin-(?!ext)[\w.-]+)\)[^}]*\}/;

function charactersOf(face: string): string {
  const ranges = [...face.matchAll(/U\+(\w+)(?:-(\w+))?/g)];
  return ranges
    .flatMap(([, first = '', last = first]) => {
      const [from, to] = [parseInt(first, 16), parseInt(last, 16)];
      return Array.from({ length: to - from + 1 }, (_, at) => String.fromCodePoint(from + at));
    })
    .join('');
}

export function lighterFonts(): Plugin {
  let folder = '';
  return {
    name: 'lighter-fonts',
    apply: 'build',
    enforce: 'pre',
    configResolved: ({ cacheDir }) => void (folder = join(cacheDir, 'fonts')),
    async transform(sheet, id) {
      const cut = CUTS[id.split('/@fontsource-variable/')[1] ?? ''];
      if (!cut) return null;
      const [face, name] = LATIN_FACE.exec(sheet) ?? [];
      if (!face || !name) return this.error(`${id} has no Latin face any more.`);
      const whole = await readFile(join(dirname(id), 'files', name));
      const lighter = await subsetFont(whole, charactersOf(face), {
        targetFormat: 'woff2',
        variationAxes: cut.axes,
        keepFeatures: FEATURES,
      });
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, name), lighter);
      const rule = face.replace(`./files/${name}`, () => `"${normalizePath(join(folder, name))}"`);
      return sheet.replace(face, () => (cut.media ? `${face}@media ${cut.media}{${rule}}` : rule));
    },
  };
}
