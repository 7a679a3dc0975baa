/** What PDFKit leaves out: several fonts in one line, and right-to-left text. */
import bidiFactory from 'bidi-js';
import { facesFor, type Face } from './faces';

const bidi = bidiFactory();

/** Stands for a letter that no font has. */
const MISSING = '?';
const UNSEEN = /[\p{Cf}\p{Cc}\p{Variation_Selector}]/u;
const PICTURE = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]/u;
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}';
/** What a line is not broken inside, unless it is longer than a line. */
const WORDS = new RegExp(`[${UNSPACED}][、。）」ー]* *|[^ ${UNSPACED}]+ *| +`, 'gu');

export interface Style {
  size: number;
  color: string;
  strong?: boolean;
}

interface Run {
  text: string;
  face: Face;
  /** Odd for right to left. */
  level: number;
}

export interface Line {
  /** From left to right. */
  runs: Run[];
  width: number;
}

export interface Typesetter {
  /** Breaks a text into lines. Each paragraph runs in the direction of its first letter. */
  lines(text: string, style: Style, width: number): Line[];
  draw(line: Line, style: Style, left: number, baseline: number): void;
}

/** Rule L2 of Unicode's bidirectional algorithm. */
function leftToRight(runs: Run[], level = 0): Run[] {
  const groups: Run[][] = [];
  for (const run of runs) {
    const last = groups.at(-1);
    if (run.level > level && last?.[0] && last[0].level > level) last.push(run);
    else groups.push([run]);
  }
  if (level % 2 === 1) groups.reverse();
  return groups.flatMap((group) =>
    group[0]?.level === level ? group : leftToRight(group, level + 1),
  );
}

/** The font engine turns whatever is in Arabic or Hebrew script, Arabic digits too, and nothing else. */
const forTheEngine = ({ text, level }: Run): string =>
  /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text) === (level % 2 === 1)
    ? text
    : [...text].reverse().join('');

/** `allText` is everything that will be set. */
export async function openTypesetter(
  pdf: PDFKit.PDFDocument,
  allText: string,
): Promise<Typesetter> {
  const mirrored = [...allText].map((letter) => bidi.getMirroredCharacter(letter) ?? '');
  const faces = await facesFor(`${allText}${mirrored.join('')} ${MISSING}`);
  for (const { name, file } of new Set(faces.values())) {
    // In place of a family, the font engine also takes a variable font's weight.
    pdf.registerFont(name, file, { wght: 400 } as unknown as string);
  }

  // With a list of features, PDFKit shapes a run whole and not word by word.
  const widthOf = (run: Run, { size }: Style): number =>
    pdf.font(run.face.name, size).widthOfString(forTheEngine(run), { features: [] });

  function lineOf(text: string, levels: Uint8Array, start: number, style: Style): Line {
    const runs: Run[] = [];
    let at = start;
    for (const written of text) {
      const level = levels[at] ?? 0;
      at += written.length;
      if (UNSEEN.test(written) || (!faces.has(written) && PICTURE.test(written))) continue;
      const turned = (level % 2 === 1 && bidi.getMirroredCharacter(written)) || written;
      const letter = /\s/.test(turned) ? ' ' : faces.has(turned) ? turned : MISSING;
      const face = faces.get(letter) as Face;
      const last = runs.at(-1);
      if (last?.face === face && last.level === level) last.text += letter;
      else runs.push({ text: letter, face, level });
    }
    const width = runs.reduce((sum, run) => sum + widthOf(run, style), 0);
    return { runs: leftToRight(runs), width };
  }

  function breakUp(paragraph: string, style: Style, width: number): Line[] {
    const { levels } = bidi.getEmbeddingLevels(paragraph, 'auto');
    const between = (start: number, end: number): Line =>
      lineOf(paragraph.slice(start, end).trimEnd(), levels, start, style);
    const lines: Line[] = [];
    let [start, end] = [0, 0];
    for (const word of paragraph.match(WORDS) ?? []) {
      const fits = between(end, end + word.length).width <= width;
      for (const piece of fits ? [word] : word) {
        if (end > start && between(start, end + piece.length).width > width) {
          lines.push(between(start, end));
          start = end;
        }
        end += piece.length;
      }
    }
    return [...lines, between(start, end)];
  }

  return {
    lines: (text, style, width) =>
      text
        .replaceAll('\t', ' ')
        .split(/\r\n|[\r\n]/)
        .flatMap((paragraph) => breakUp(paragraph, style, width)),
    draw({ runs }, style, left, baseline) {
      pdf.fillColor(style.color).strokeColor(style.color);
      pdf.lineWidth(style.size / 32);
      let x = left;
      for (const run of runs) {
        const width = widthOf(run, style);
        pdf.text(forTheEngine(run), x, baseline, {
          features: [],
          lineBreak: false,
          baseline: 'alphabetic',
          fill: true,
          stroke: style.strong ?? false,
        });
        x += width;
      }
    },
  };
}
