import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { CreditCard, Sparkle } from 'lucide-react';
import type { RadioOption } from '../../forms/RadioGroup/RadioGroup';
import { tokenAmount } from '../../wallet/amounts';
import type { Buyer } from '../BuyerFields/BuyerFields';

/** What the buyer can pay with. */
export interface Means {
  /** The token balance in base units. Null while it loads, or for a guest. */
  balanceTokenUnits: string | null;
  /** Whether the site takes cards. */
  cardAvailable: boolean;
  /** Where to buy tokens and come back from; null where they are not on sale. */
  topUpHref: string | null;
  /** The country and business of a sale that is taxed. */
  buyer?: Buyer;
}

export const cardOption = (): RadioOption => ({
  value: 'card',
  label: t('Card', { context: 'way to pay' }),
  detail: t('On a secure page'),
  end: <CreditCard size={20} />,
});

/** Tokens and a card, as far as the site takes them. */
export function methodOptions(
  { balanceTokenUnits, cardAvailable }: Means,
  symbol: string,
): RadioOption[] {
  if (!hasTokens()) return [cardOption()];
  const detail =
    balanceTokenUnits && t('You have {amount}', { amount: tokenAmount(balanceTokenUnits, symbol) });
  const tokens = { value: 'tokens', label: symbol, detail, end: <Sparkle size={20} /> };
  return cardAvailable ? [tokens, cardOption()] : [tokens];
}

/** The base units by which the balance falls short; zero if it does not, or if either is unknown. */
export function shortfall({ balanceTokenUnits }: Means, cost: bigint | string | null): bigint {
  const missing = balanceTokenUnits && cost ? BigInt(cost) - BigInt(balanceTokenUnits) : 0n;
  return missing > 0n ? missing : 0n;
}

/** Tokens, unless the site has none, or the buyer has none and can buy none. */
export const firstMethod = ({
  balanceTokenUnits,
  cardAvailable,
  topUpHref,
}: Means): 'tokens' | 'card' =>
  !hasTokens() || (cardAvailable && !topUpHref && balanceTokenUnits === '0') ? 'card' : 'tokens';
