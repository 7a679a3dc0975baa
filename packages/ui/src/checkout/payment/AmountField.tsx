import { t } from '@houselights/contracts/i18n';
import { formatDollars, tokenUnitsForCents } from '@houselights/contracts/money';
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

/** Dollars in the form's `amount`, typed or picked. */
export function AmountField({ presets }: { presets: string[] }): ReactNode {
  const { value, setValue } = useFormField('amount');
  return (
    <Stack gap={2}>
      <TextField
        name="amount"
        label={t('Amount in US dollars')}
        inputMode="decimal"
        autoComplete="off"
        start="$"
      />
      <Presets>
        {presets.map((dollars) => (
          <Button
            key={dollars}
            variant="secondary"
            size="small"
            aria-pressed={value === dollars}
            onClick={() => setValue(dollars)}
          >
            {formatDollars(Number(dollars))}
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

/** What those cents come to at a dollar price, for display; null while either is unknown. */
export function estimateUnits(cents: number | null, usd?: number | null): bigint | null {
  return cents !== null && usd ? tokenUnitsForCents(cents, usd) : null;
}
