import { brandSchema } from '@houselights/contracts/schemas/brand';
import type { Brand } from '@houselights/contracts/site';

/** Reads a brand file's text by the rules that the site applies, or throws what is wrong with it. */
export function parseBrand(text: string): Brand {
  return brandSchema.validateSync(JSON.parse(text), { stripUnknown: true });
}
