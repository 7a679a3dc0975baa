import { brandSchema } from '@houselights/contracts/schemas/brand';
import type { Brand } from '@houselights/contracts/site';
import { readTextFile, StartupError } from '../platform';

export function readBrandFile(path: string): Brand {
  try {
    return brandSchema.validateSync(JSON.parse(readTextFile(path)), { stripUnknown: true });
  } catch (error) {
    throw new StartupError(`BRAND_FILE ${path} cannot be used: ${(error as Error).message}`);
  }
}
