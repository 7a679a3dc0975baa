import { readBrand } from '@houselights/contracts/schemas/brand';
import type { Brand } from '@houselights/contracts/site';
import { readFileSync } from 'node:fs';
import { StartupError } from '../platform';

export function readBrandFile(path: string): Brand {
  try {
    return readBrand(readFileSync(path));
  } catch (error) {
    throw new StartupError(`BRAND_FILE ${path} cannot be used: ${(error as Error).message}`);
  }
}
