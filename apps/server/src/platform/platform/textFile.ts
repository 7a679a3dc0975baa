import { readFileSync } from 'node:fs';

/** Windows editors save with a byte order mark, and PowerShell as UTF-16. */
export function readTextFile(path: string): string {
  const bytes = readFileSync(path);
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}
