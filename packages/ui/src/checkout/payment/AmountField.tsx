import { roundSum } from '@houselights/contracts/charges';
import { DOLLAR, minorPerUnit, siteCurrency } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { currencySign, formatDollars, tokenUnitsForCents } from '@houselights/contracts/money';
import { readPrice } from '@houselights/contracts/schemas/typed';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { useFormField } from '../../forms/Form/useFormField';
import { TextField } from '../../forms/TextField/TextField';
import { Button, Stack } from '../../primitives';
import { vars } from '../../theme';

const Presets = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(4rem, 1fr))',
  gap: 8,
  '&& [aria-pressed="true"]': {
    borderColor: vars.color.accent,
    backgroundColor: vars.color.accentSoft,
    '@media (forced-colors: active)': { border: '3px solid Highlight' },
  },
});

/** A round amount of about so many US dollars, as the field holds it. */
export const roundAmount = (dollars: number): string =>
  String(roundSum(dollars * 100) / minorPerUnit());

/** The form's `amount`, typed or picked. `presets` are US dollars, which other currencies match roughly. */
export function AmountField({ presets }: { presets: string[] }): ReactNode {
  const { value, setValue } = useFormField('amount');
  return (
    <Stack gap={2}>
      <TextField
        name="amount"
        label={
          siteCurrency() === DOLLAR
            ? t('Amount in US dollars')
            : t('Amount in {currency}', { currency: siteCurrency() })
        }
        inputMode="decimal"
        autoComplete="off"
        start={currencySign()}
      />
      <Presets>
        {presets
          .map(Number)
          .map(roundAmount)
          .map((amount) => (
            <Button
              key={amount}
              variant="secondary"
              size="small"
              aria-pressed={value === amount}
              onClick={() => setValue(amount)}
            >
              {formatDollars(Number(amount))}
            </Button>
          ))}
      </Presets>
    </Stack>
  );
}

/** The cents typed so far, or null if they are not a sensible amount. */
export function typedCents(amount: string): number | null {
  const read = readPrice(amount);
  return 'cents' in read && Number.isSafeInteger(read.cents) ? read.cents : null;
}

/** What those cents come to at a market price, for display; null while either is unknown. */
export function estimateUnits(cents: number | null, usd?: number | null): bigint | null {
  return cents !== null && usd ? tokenUnitsForCents(cents, usd) : null;
}
