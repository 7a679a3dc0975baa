import type { Brand } from '@houselights/contracts/site';
import { readFileSync } from 'node:fs';
import { number, object, string } from 'yup';
import { StartupError } from '../platform';

const color = string()
  .required()
  .matches(/^#[0-9a-f]{6}$/i, '${path} must be a colour such as #ffb020');
const colors = object({ accent: color, background: color, surface: color, raised: color });
const radius = number().required().min(0).max(64);

const brandSchema = object({
  version: number<1>().required().oneOf([1]),
  dark: colors,
  light: colors,
  radii: object({ small: radius, medium: radius, large: radius }),
});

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
