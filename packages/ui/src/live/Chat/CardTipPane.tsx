import type { Submission } from '@houselights/contracts/api';
import { roundSum } from '@houselights/contracts/charges';
import type { CardTip } from '@houselights/contracts/chat';
import { minorPerUnit } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { formatCents, formatDollars } from '@houselights/contracts/money';
import { useState, type ReactNode } from 'react';
import { Outcome } from '../../forms/Form/Outcome';
import { Button, Stack, Text } from '../../primitives';
import { Pane } from './parts';
import { Amount, TipWords } from './TipPane';

const US_CENTS = [200, 500, 1000, 2000];

interface CardTipPaneProps {
  tipping: Submission;
  onCardTip: (tip: CardTip) => void;
}

export function CardTipPane({ tipping, onCardTip }: CardTipPaneProps): ReactNode {
  const [cents, setCents] = useState(roundSum(500));
  const [text, setText] = useState('');
  return (
    <Pane>
      <Text variant="small" tone="muted">
        {t(
          'A tip goes to the host, and the whole room sees it. You pay on a card page, and come back here.',
        )}
      </Text>
      <Stack direction="row" gap={2} wrap role="group" aria-label={t('Amount')}>
        {US_CENTS.map((size) => roundSum(size)).map((amount) => (
          <Amount key={amount} selected={amount === cents} onClick={() => setCents(amount)}>
            {formatDollars(amount / minorPerUnit())}
          </Amount>
        ))}
      </Stack>
      <TipWords text={text} onChange={setText} />
      {tipping.status === 'failed' && <Outcome of={tipping} />}
      <Button busy={tipping.status === 'busy'} onClick={() => onCardTip({ cents, text })}>
        {t('Tip {amount} by card', { amount: formatCents(cents) })}
      </Button>
    </Pane>
  );
}
