import { readFileSync } from 'node:fs';

const NOT_TEXT = 'it is not UTF-8 text. Save it again, with UTF-8 as its encoding.';

/** Windows editors save with a byte order mark, and PowerShell as UTF-16. Nothing else is guessed. */
export function readTextFile(path: string): string {
  const bytes = readFileSync(path);
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(NOT_TEXT, { cause });
  }
  if (text.includes('\0')) throw new Error(NOT_TEXT);
  return text;
}
