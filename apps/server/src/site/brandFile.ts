import { brandSchema } from '@houselights/contracts/schemas/brand';
import type { Brand } from '@houselights/contracts/site';
import { readFileSync } from 'node:fs';
import { StartupError } from '../platform';

/** Windows editors save with a byte order mark, and PowerShell as UTF-16. */
function decode(bytes: Buffer): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

export function readBrandFile(path: string): Brand {
  try {
    return brandSchema.validateSync(JSON.parse(decode(readFileSync(path))), { stripUnknown: true });
  } catch (error) {
    throw new StartupError(`BRAND_FILE ${path} cannot be used: ${(error as Error).message}`);
  }
}
