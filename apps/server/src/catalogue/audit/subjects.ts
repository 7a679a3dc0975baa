import { amountInWords } from '@houselights/contracts/amounts';
import { say, type Phrase } from '@houselights/contracts/i18n';
import type { Asset } from '@houselights/contracts/wallet';

/** What an act was about, where that takes more than a name. */
export interface Subject {
  /** Its `{amount}` is `amount`, which is shown alone without it. */
  words?: Phrase;
  amount?: { asset: Asset; units: string; tokenSymbol: string };
}

export function saySubject({ words, amount: sum }: Subject): string {
  const amount = sum ? amountInWords(sum.asset, BigInt(sum.units), sum.tokenSymbol) : '';
  return words ? say({ ...words, values: { amount, ...words.values } }) : amount;
}
