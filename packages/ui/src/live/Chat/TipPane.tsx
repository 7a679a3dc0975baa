import type { Submission } from '@houselights/contracts/api';
import { CHAT_MAX_LENGTH, type Tip } from '@houselights/contracts/chat';
import { numberFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import { wholeTokens } from '@houselights/contracts/money';
import { styled } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';
import { Outcome } from '../../forms/Form/Outcome';
import { Button, Chip, Stack, Text } from '../../primitives';
import { useSite } from '../../theme';
import { Field, Pane } from './parts';

const AMOUNTS = [5, 20, 50, 100];

export const Amount = styled(Chip)({ flex: 1 });

export function TipWords({
  text,
  onChange,
}: {
  text: string;
  onChange: (text: string) => void;
}): ReactNode {
  return (
    <Field
      aria-label={t('A word with your tip')}
      placeholder={t('Add a word (optional)')}
      dir="auto"
      maxLength={CHAT_MAX_LENGTH}
      value={text}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

interface TipPaneProps {
  balanceTokenUnits: string;
  tipping: Submission;
  onTip: (tip: Tip) => void;
}

export function TipPane({ balanceTokenUnits, tipping, onTip }: TipPaneProps): ReactNode {
  const { tokenSymbol } = useSite();
  const [coins, setCoins] = useState(5);
  const [text, setText] = useState('');
  const balance = BigInt(balanceTokenUnits) / wholeTokens(1);
  return (
    <Pane>
      <Text variant="small" tone="muted">
        {t(
          'A tip goes to the host, and the whole room sees it. You have {balance} {tokenSymbol}.',
          { balance: numberFormat().format(balance), tokenSymbol },
        )}
      </Text>
      <Stack
        direction="row"
        gap={2}
        wrap
        role="group"
        aria-label={t('Amount in {tokenSymbol}', { tokenSymbol })}
      >
        {AMOUNTS.map((amount) => (
          <Amount key={amount} selected={amount === coins} onClick={() => setCoins(amount)}>
            {amount}
          </Amount>
        ))}
      </Stack>
      <TipWords text={text} onChange={setText} />
      {tipping.status === 'failed' && <Outcome of={tipping} />}
      {balance >= coins ? (
        <Button busy={tipping.status === 'busy'} onClick={() => onTip({ coins, text })}>
          {t('Tip {coins} {tokenSymbol}', { coins, tokenSymbol })}
        </Button>
      ) : (
        <Button href="/buy-token">{t('Top up your {tokenSymbol}', { tokenSymbol })}</Button>
      )}
    </Pane>
  );
}
