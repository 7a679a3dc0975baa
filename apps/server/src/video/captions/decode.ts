import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';

/** What Windows saves as "ANSI" where a script or a language is written. */
const CODE_PAGES: Record<string, string> = {
  windows1250: 'bs cs hr hu pl ro sk sl sq sr',
  windows1251: 'Cyrl',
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

function encodingOf(file: Buffer, tag: string): string {
  const head = file.toString('hex', 0, 4);
  if (/^(fffe0000|0000feff)/.test(head)) return 'utf32';
  if (/^(fffe|..00..00)/.test(head)) return 'utf16le';
  if (/^(feff|00..00..)/.test(head)) return 'utf16be';
  if (isUtf8(file)) return 'utf8';
  const { script = '', language } = new Intl.Locale(tag).maximize();
  const pageFor = (name: string): string | undefined =>
    Object.keys(CODE_PAGES).find((page) => CODE_PAGES[page]?.split(' ').includes(name));
  return pageFor(script) ?? pageFor(language) ?? 'windows1252';
}

/** The lines of a text file, however it was saved. */
export function decodeLines(file: Buffer, language: string): string[] {
  const text = iconv.decode(file, encodingOf(file, language));
  // Joined files have a byte-order mark in the middle, and old tools leave padding at the end.
  return text
    .replace(/\uFEFF/g, '')
    .replace(/[\p{Cc}\s]{1,4096}$/u, '')
    .normalize('NFC')
    .split(/\r*\n|\r/);
}
