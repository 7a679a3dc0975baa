import type { Breakdown, Quote } from '@houselights/contracts/checkout';
import { isolate, t } from '@houselights/contracts/i18n';
import { formatApproximate, formatCents } from '@houselights/contracts/money';
import { formatTaxPercent } from '@houselights/contracts/tax';
import type { ReactNode } from 'react';
import { Stack, Text } from '../../primitives';
import { useDisplay } from '../../theme';
import { PENDING } from '../../wallet/amounts';
import { Summary } from '../Summary/Summary';

type Lines = Record<string, ReactNode>;

function linesOf({ lines, discount, postageCents, tax }: Breakdown, name: string | null): Lines {
  const count = lines[0]?.quantity ?? 1;
  const cents = lines.reduce((sum, line) => sum + line.cents, 0);
  const label =
    count > 1
      ? t('{count, number} × {name}', { count, name: isolate(name ?? lines[0]?.title ?? '') })
      : t('Price');
  const added = tax && !tax.included ? tax.rates : [];
  return {
    [label]: formatCents(cents),
    ...(discount && {
      [t('Code {code}', { code: isolate(discount.code) })]: formatCents(-discount.cents),
    }),
    [t('Postage')]: postageCents > 0 && formatCents(postageCents),
    ...Object.fromEntries(
      added.map((rate) => [
        t('Tax, {percent}', { percent: formatTaxPercent(rate.percent) }),
        rate.cents > 0 && formatCents(rate.cents),
      ]),
    ),
  };
}

function notesOf({ tax, discount }: Breakdown): string[] {
  const within = tax?.included ? tax.rates.filter(({ cents }) => cents > 0) : [];
  return [
    ...within.map(({ percent, cents }) =>
      t('Includes {amount} tax at {percent}.', {
        amount: formatCents(cents),
        percent: formatTaxPercent(percent),
      }),
    ),
    ...(tax?.reverseCharge
      ? [t('No VAT is charged: your business accounts for it (reverse charge).')]
      : []),
    ...(discount?.waived
      ? [t('What the code left was too little for a card, so that is taken off too.')]
      : []),
  ];
}

interface TotalsProps {
  /** The latest price, or null before the first. */
  price: Quote | null;
  /** Set while that price is being replaced. */
  stale: boolean;
  /** Of the chosen offer, where there is a choice. */
  name: string | null;
  /** In what is being paid with. */
  total: string;
  /** Further lines above the total. */
  more: Lines;
}

/** How the total comes about. */
export function Totals({ price, stale, name, total, more }: TotalsProps): ReactNode {
  const { currency } = useDisplay();
  const { breakdown, cents } = price ?? {};
  const approximate = cents ? formatApproximate(cents, currency) : null;
  const plain = {
    [t('Price')]: price ? price.cents !== null && formatCents(price.cents) : PENDING,
  };
  const notes = [...(breakdown ? notesOf(breakdown) : []), ...(approximate ? [approximate] : [])];
  return (
    <Stack gap={1} aria-busy={stale}>
      <Summary
        lines={{
          ...(breakdown ? linesOf(breakdown, name) : plain),
          ...more,
          [t('Total')]: stale ? PENDING : total,
        }}
      />
      {notes.map((note) => (
        <Text key={note} variant="small" tone="muted" align="end">
          {note}
        </Text>
      ))}
    </Stack>
  );
}
