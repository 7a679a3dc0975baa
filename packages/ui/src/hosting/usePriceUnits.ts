import type { SelectOption } from '../forms/Select/Select';
import { useDisplay, useSite } from '../theme';

/**
 * What a price can be set in, so that somebody can pay it. With no market price for the token, a
 * card cannot pay tokens and tokens cannot pay dollars. A unit that is in use already stays.
 */
export function usePriceUnits(dollars: string, inUse?: string): SelectOption[] {
  const { tokenSymbol, payments } = useSite();
  const units = [
    { value: 'coins', label: tokenSymbol },
    { value: 'price', label: dollars },
  ];
  const only = payments.cards ? 'price' : 'coins';
  return useDisplay().prices
    ? units
    : units.filter(({ value }) => value === only || value === inUse);
}
