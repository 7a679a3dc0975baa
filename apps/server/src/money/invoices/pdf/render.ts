import PDFDocument from 'pdfkit';
import { buffer } from 'node:stream/consumers';
import type { Sheet } from '../sheet';
import { openTypesetter, type Style, type Typesetter } from './typesetter';

/** A4, in points. */
const PAGE = { width: 595.28, height: 841.89, margin: 56 };
const WIDTH = PAGE.width - 2 * PAGE.margin;
const LEADING = 1.5;
const GUTTER = 10;
const SMALLEST = 0.65;

const BODY: Style = { size: 9.5, color: '#1c1917' };
const STRONG: Style = { ...BODY, strong: true };
const QUIET: Style = { size: 8.5, color: '#6b635c' };
const TITLE: Style = { ...STRONG, size: 24 };
const TOTAL: Style = { ...STRONG, size: 12 };

/** Description, quantity, net, rate, tax and total, as parts of the width. */
const COLUMNS = [0.32, 0.11, 0.16, 0.11, 0.14, 0.16];

interface Cell {
  text: string;
  part: number;
  style?: Style;
  /** Stands against the end of its column. */
  end?: boolean;
}

export interface Printed {
  sheet: Sheet;
  issuedAt: Date;
  /** Numbers are given when a sale commits, so they are not part of the sheet. */
  number: string;
  corrected: string | null;
}

function print(pdf: PDFKit.PDFDocument, type: Typesetter, printed: Printed): void {
  const { sheet, number, corrected } = printed;
  const isRtl = sheet.direction === 'rtl';
  let y = PAGE.margin;

  function makeRoom(height: number): boolean {
    if (y + height <= PAGE.height - PAGE.margin) return false;
    pdf.addPage();
    y = PAGE.margin;
    row([{ text: number, part: 1, style: QUIET }], 12);
    return true;
  }

  /** Cells side by side, from the side on which the language begins. `heading` opens a new page. */
  function row(cells: Cell[], gapAfter = 0, heading?: () => void): void {
    let offset = 0;
    const set = cells.map(({ text, part, style: wanted = BODY, end = false }) => {
      const room = part * WIDTH - GUTTER;
      // An amount is set smaller before it is broken.
      const needed = end ? (type.lines(text, wanted, Infinity)[0]?.width ?? 0) + 1 : 0;
      const style = {
        ...wanted,
        size: wanted.size * Math.max(SMALLEST, Math.min(1, room / needed)),
      };
      const lines = type.lines(text, style, room);
      const edge = end ? offset + part * WIDTH : offset;
      offset += part * WIDTH;
      return { lines, style, end, edge };
    });
    const step = Math.max(...set.map(({ style }) => style.size)) * LEADING;
    const count = Math.max(...set.map(({ lines }) => lines.length));
    if (makeRoom(Math.min(count, 10) * step)) heading?.();
    for (let index = 0; index < count; index++) {
      makeRoom(step);
      for (const { lines, style, end, edge } of set) {
        const line = lines[index];
        if (!line) continue;
        const from = end ? edge - line.width : edge;
        const left = PAGE.margin + (isRtl ? WIDTH - from - line.width : from);
        type.draw(line, style, left, y + step * 0.7);
      }
      y += step;
    }
    y += gapAfter;
  }

  function rule(color: string, part = 1): void {
    const left = PAGE.margin + (isRtl ? 0 : WIDTH * (1 - part));
    pdf.moveTo(left, y).lineTo(left + WIDTH * part, y);
    pdf.lineWidth(0.6).stroke(color);
    y += 6;
  }

  const columns = (texts: string[], style?: Style): Cell[] =>
    texts.map((text, index) => ({ text, part: COLUMNS[index] ?? 0, style, end: index > 0 }));
  const halves = (one: string, other: string, style?: Style): Cell[] =>
    [one, other].map((text) => ({ text, part: 0.5, style }));
  function heading(): void {
    row(columns(sheet.columns, QUIET), 4);
    rule(BODY.color);
  }

  row([{ text: sheet.title, part: 1, style: TITLE }], 8);
  const facts = [
    [sheet.numberLabel, number],
    ...(corrected ? [[sheet.correctedLabel, corrected]] : []),
    ...sheet.facts,
  ];
  for (const [label = '', text = ''] of facts) {
    row([
      { text: label, part: 0.24, style: QUIET },
      { text, part: 0.76 },
    ]);
  }
  y += 24;

  const { seller, buyer } = sheet;
  row(halves(seller.label, buyer.label, QUIET));
  row(halves(seller.name, buyer.name, STRONG));
  row(halves(seller.details, buyer.details), 28);

  heading();
  for (const texts of sheet.rows) {
    row(columns(texts), 6, heading);
    rule('#d9d3cc');
  }

  const sum = ([label, amount]: [string, string], style?: Style): Cell[] => [
    { text: '', part: 0.43 },
    { text: label, part: 0.35, style },
    { text: amount, part: 0.22, style, end: true },
  ];
  makeRoom((sheet.sums.length + 2) * 18);
  y += 4;
  for (const one of sheet.sums) row(sum(one), 3);
  rule(BODY.color, 0.57);
  row(sum(sheet.total, TOTAL), 24);

  for (const text of sheet.notes) row([{ text, part: 1 }], 6);
  if (sheet.footer) {
    y += 18;
    row([{ text: sheet.footer, part: 1, style: QUIET }]);
  }
}

/** Each begins a page. The same sheets always give the same file. */
export async function renderPdf(...all: [Printed, ...Printed[]]): Promise<Buffer> {
  const [{ sheet, number, issuedAt }] = all;
  const pdf = new PDFDocument({
    size: [PAGE.width, PAGE.height],
    margin: 0,
    autoFirstPage: false,
    lang: sheet.language,
    displayTitle: true,
    info: { Title: `${sheet.title} ${number}`, CreationDate: issuedAt },
  });
  const type = await openTypesetter(pdf, JSON.stringify(all));
  for (const one of all) print(pdf.addPage(), type, one);
  pdf.end();
  return buffer(pdf);
}
