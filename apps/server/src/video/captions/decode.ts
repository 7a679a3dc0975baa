import { t } from '@houselights/contracts/i18n';
import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import { refuse } from '../../platform/http';

/** What Windows saves as "ANSI" where a script or a language is written. */
const CODE_PAGES: Record<string, string> = {
  windows1250: 'bs cs hr hu pl ro sk sl sq sr',
  windows1251: 'Cyrl',
  windows1252: 'Latn',
  windows1253: 'Grek',
  windows1254: 'az tr',
  windows1255: 'Hebr',
  windows1256: 'Arab',
  windows1257: 'et lt lv',
  windows1258: 'vi',
  windows874: 'Thai',
  cp932: 'Jpan',
  cp936: 'Hans',
  cp949: 'Kore',
  cp950: 'Hant',
};

const LINE_END = /\r{0,2}\n|\r/;
/** Accents and signs that a Latin code page's bytes do not spell in UTF-8 by chance, as `groß“` spells a letter of N’Ko. */
const LATIN_IN_UTF8 = /(?<![A-Z])[¡-ſ]|[¡-ſ][a-z]|[\u2010-\u2bff]/;

/** Read in a code page, such a file would have every accent garbled. */
function isDamagedUtf8(file: Buffer, script: string): boolean {
  const text = file.toString();
  const strays = text.replace(/[^\uFFFD]/g, '').length;
  const whole = text.replace(/[\p{ASCII}\uFFFD]/gu, '').length;
  return (
    text.startsWith('\uFEFF') || whole > strays || (script === 'Latn' && LATIN_IN_UTF8.test(text))
  );
}

/** SRT states no encoding, and editors on Windows still save it in the language's code page. */
function encodingOf(file: Buffer, tag: string): string {
  const head = file.toString('hex', 0, 4);
  if (/^(fffe0000|0000feff)/.test(head)) return 'UTF-32';
  if (/^(fffe|..00..00)/.test(head)) return 'UTF-16LE';
  if (/^(feff|00..00..)/.test(head)) return 'UTF-16BE';
  const { script = '', language } = new Intl.Locale(tag).maximize();
  if (isUtf8(file) || isDamagedUtf8(file, script)) return 'UTF-8';
  const pageFor = (name: string): string | undefined =>
    Object.keys(CODE_PAGES).find((page) => CODE_PAGES[page]?.split(' ').includes(name));
  return (script === 'Latn' ? pageFor(language) : undefined) ?? pageFor(script) ?? 'UTF-8';
}

/** The lines of a text file, or a refusal where its encoding is in doubt. */
export function decodeLines(
  file: Buffer,
  language: string,
  notText = t('The file is not text. It must be SRT or WebVTT, saved as UTF-8.'),
): string[] {
  const encoding = encodingOf(file, language);
  const text = iconv.decode(file, encoding);
  // Old tools leave padding at the end.
  if (/\0[^\p{Cc}\s]/u.test(text)) throw refuse.invalid(notText);
  // Joined files have a byte-order mark in the middle.
  const lines = text.replace(/\uFEFF|(?![\t\r\n])\p{Cc}/gu, '').split(LINE_END);
  if (encoding === 'UTF-8' && isUtf8(file)) return lines;
  const damaged = lines.findIndex((line) => /[\uFFFD\p{Cs}]/u.test(line));
  if (damaged < 0) return lines;
  const expected = encoding.startsWith('UTF') ? encoding : 'UTF-8';
  throw refuse.invalid(
    t(
      'Line {line} has a character that is not {encoding}, so the file’s encoding is in doubt. Check that line and save the file as UTF-8.',
      { line: damaged + 1, encoding: expected },
    ),
  );
}
