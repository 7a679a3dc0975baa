import type { SelectOption } from '../forms/Select/Select';
import { useDisplay, useSite } from '../theme';
import { DOLLAR, hasTokens, siteCurrency } from '@houselights/contracts/currency';

/**
 * What a price can be set in, so that somebody can pay it. With no market price for the token, a
 * card cannot pay tokens and tokens cannot pay money. A unit that is in use already stays.
 */
export function usePriceUnits(dollars: string, inUse?: string): SelectOption[] {
  const { tokenSymbol, payments } = useSite();
  const { prices } = useDisplay();
  const money = { value: 'price', label: siteCurrency() === DOLLAR ? dollars : siteCurrency() };
  if (!hasTokens()) return [money];
  const units = [{ value: 'coins', label: tokenSymbol }, money];
  const only = payments.cards ? 'price' : 'coins';
  return prices ? units : units.filter(({ value }) => value === only || value === inUse);
}
