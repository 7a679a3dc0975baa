import { amountInWords } from '@houselights/contracts/amounts';
import { say, type Phrase } from '@houselights/contracts/i18n';
import type { Sum } from '@houselights/contracts/mails';
import { inEnglish } from '../../platform/languages';

/** What exactly a code allows. No value in it may be worded or formatted already. */
export interface Purpose extends Phrase {
  /** What the message's `{amount}` stands for. */
  sum?: Sum & { tokenSymbol: string };
}

export function purposeInWords({ message, values, sum }: Purpose): string {
  const amount = sum && amountInWords(sum.asset, BigInt(sum.amount), sum.tokenSymbol);
  return say({ message, values: { ...values, amount } });
}

/** What a code is bound to: the same in every language, and under every rewording. */
export const bindingOf = (purpose: Purpose | undefined): string =>
  purpose ? inEnglish(() => purposeInWords(purpose)) : '';
