import { readBrand } from '@houselights/contracts/schemas/brand';
import type { Brand } from '@houselights/contracts/site';
import { readFileSync } from 'node:fs';
import { Refused } from '../http';
import { StartupError } from '../platform';
import type { MediaStorage } from '../storage';
import { storeBrandAssets } from './brandAssets';

export function readBrandFile(path: string): Brand {
  try {
    return readBrand(readFileSync(path));
  } catch (error) {
    throw new StartupError(`BRAND_FILE ${path} cannot be used: ${(error as Error).message}`);
  }
}

/** Stores what `BRAND_FILE` carries, before anything can show the brand. */
export async function storeBrandFile(storage: MediaStorage, brand: Brand): Promise<Brand> {
  try {
    return await storeBrandAssets(storage, brand);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    throw new StartupError(`BRAND_FILE cannot be used: ${error.message}`);
  }
}
