/** Names and addresses from what a spreadsheet saves, or from what a person pastes. */
import { t } from '@houselights/contracts/i18n';
import { email, FIELD_MAXIMUMS } from '@houselights/contracts/schemas/fields';
import type { GuestReading, Invitee } from '@houselights/contracts/tickets';
import { parse } from 'csv-parse/sync';
import { refuse } from '../../platform/http';

const SEPARATORS = ['\t', ';', ',', '|'];
const MAX_LINES = 5000;
const MAX_LINE_LENGTH = 4000;

/** Column titles, in the site's languages and a few more. */
const EMAIL_TITLE = /mail|correo|courriel|メール|بريد/iu;
const NAME_TITLE = /name|naam|nom|apellido|guest|gast|invit|first|last|名|姓|اسم/iu;
const OTHER_NAME =
  /company|firm|organi|user|ticket|event|show|number|count|date|\bby\b|nombre de|会社/iu;

const ADDRESS = email();

interface Row {
  line: number;
  cells: string[];
}

const tidy = (cell: string): string => cell.replace(/\s+/g, ' ').trim();

/** An address alone, or with a name before or after it, as in `Ada Quill <ada@example.com>`. */
function inviteeIn(cell: string): Invitee | null {
  const words = cell.split(/[ <>()]/);
  const [word, another] = words.filter((one) => one.includes('@'));
  const address = word?.replace(/^mailto:|^['"]|['",;]$/gi, '');
  if (!word || another || !ADDRESS.isValidSync(address, { disableStackTrace: true })) return null;
  const name = tidy(cell.replace(word, '').replace(/<>|\(\)/, '')).replace(
    /^"|"$|\s?[-–:,;]$/g,
    '',
  );
  // “ada quill@example.com” is more likely a slip than a guest called ada, and would be mailed to a stranger.
  return /^\p{Ll}\S*$/u.test(name) && !cell.includes('<')
    ? null
    : { name, email: ADDRESS.cast(address) };
}

function rowsBy(text: string, delimiter: string, quote: string | false): Row[] {
  const rows: Row[] = [];
  parse(text, {
    delimiter,
    quote,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    on_record(cells: string[], { lines }) {
      rows.push({ line: lines, cells: cells.map(tidy) });
      return null;
    },
  });
  return rows.filter(({ cells }) => cells.some(Boolean));
}

/** A quote that never closes is part of a name. */
function split(text: string, delimiter: string): Row[] {
  try {
    return rowsBy(text, delimiter, '"');
  } catch {
    return rowsBy(text, delimiter, false);
  }
}

/** The right separator is the one that sets the most addresses apart. */
function scoreOf(rows: Row[]): number {
  const found = rows.flatMap(({ cells }) => cells.flatMap((cell) => inviteeIn(cell) ?? []));
  return found.length + found.filter(({ name }) => !name).length;
}

const isHeader = ({ cells }: Row): boolean =>
  cells.some((cell) => EMAIL_TITLE.test(cell)) && !cells.some((cell) => cell.includes('@'));

/** By the header's titles, or else the first words before the address, or after it. */
function nameIn(cells: string[], at: number, header: Row | undefined): string {
  const columns = cells
    .map((cell, index) => ({ cell, index, title: header?.cells[index] ?? '' }))
    .filter(({ title }) => !OTHER_NAME.test(title) && !EMAIL_TITLE.test(title));
  const named = columns.filter(({ title }) => NAME_TITLE.test(title));
  const words = columns.filter(({ cell }) => /\p{L}/u.test(cell) && !cell.includes('@'));
  const before = words.filter(({ index }) => index < at);
  const guessed = (before.length > 0 ? before : words).slice(0, 2);
  return tidy((named.length > 0 ? named : guessed).map(({ cell }) => cell).join(' '));
}

function inviteesIn({ cells }: Row, header: Row | undefined): Invitee[] {
  const found = cells.map(inviteeIn);
  // A line copied from a mail's “To” holds several people, and nothing else.
  if (!header && cells.every((cell, index) => !cell || found[index]))
    return found.filter((one) => one !== null);
  const titled = header?.cells.findIndex((title) => EMAIL_TITLE.test(title)) ?? -1;
  const at = found[titled] ? titled : found.findIndex(Boolean);
  const one = found[at];
  return one ? [{ email: one.email, name: one.name || nameIn(cells, at, header) }] : [];
}

/** Every line that gives no guest is named, so that nobody is left out unseen. */
export function readList(lines: string[]): Pick<GuestReading, 'guests' | 'skipped'> {
  if (lines.filter((line) => /[^\s,;|]/.test(line)).length > MAX_LINES)
    throw refuse.invalid(t('A list can have at most {most, number} lines.', { most: MAX_LINES }));
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (long >= 0)
    throw refuse.invalid(
      t('Line {line} is too long. Put each guest on a line of their own.', { line: long + 1 }),
    );
  const text = lines.join('\n');
  const [best] = SEPARATORS.filter((one) => one === ',' || text.includes(one))
    .map((delimiter) => split(text, delimiter))
    .map((rows) => ({ rows, score: scoreOf(rows) }))
    .sort((a, b) => b.score - a.score);
  const rows = best?.rows ?? [];
  const first = rows.findIndex(({ cells }) => cells.some(inviteeIn));
  const above = rows.slice(0, Math.max(first, 0));
  const header = above.findLast((row) => isHeader(row) && row.cells.length > 1);
  const read = rows
    .filter((row) => !(above.includes(row) && isHeader(row)))
    .map((row) => ({ row, found: inviteesIn(row, header) }));
  const short = (words: string): string => [...words].slice(0, FIELD_MAXIMUMS.line).join('').trim();
  return {
    guests: read.flatMap(({ found }) => found.map((one) => ({ ...one, name: short(one.name) }))),
    skipped: read
      .filter(({ found }) => found.length === 0)
      .map(({ row }) => ({ line: row.line, text: short(row.cells.filter(Boolean).join(', ')) })),
  };
}
