import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import { explorerUrl, type Transaction, type TransactionKind } from '@houselights/contracts/wallet';
import { styled } from '@mui/material/styles';
import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Gem,
  Gift,
  HeartHandshake,
  MicVocal,
  Sparkle,
  Ticket,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, Link, LocalTime, Text } from '../../primitives';
import { down, useSite, vars } from '../../theme';
import { InvoiceButtons } from '../InvoiceFiles/InvoiceFiles';
import { bnbAmount, tokenAmount } from '../amounts';
import { Figure } from '../Figure/Figure';
import { KIND_LABELS, STATUS_LABELS } from './labels';

const ICONS: Record<TransactionKind, ReactNode> = {
  purchase: <Ticket />,
  subscription: <Gem />,
  donation: <HeartHandshake />,
  redeem: <Gift />,
  grant: <Gift />,
  topUp: <Sparkle />,
  earning: <MicVocal />,
  refund: <Undo2 />,
  deposit: <ArrowDownToLine />,
  withdrawal: <ArrowUpFromLine />,
};

const TONES = {
  pending: 'warning',
  completed: 'neutral',
  failed: 'danger',
  refunded: 'info',
} as const;

const Root = styled('li')({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr) auto',
  alignItems: 'center',
  gap: '6px 16px',
  paddingBlock: 14,
  '& + &': { borderTop: `1px solid ${vars.color.border}` },
  '& > svg': {
    boxSizing: 'content-box',
    width: 20,
    height: 20,
    padding: 10,
    borderRadius: '50%',
    backgroundColor: vars.color.raised,
  },
  '& > div:last-of-type': {
    display: 'flex',
    alignItems: 'center',
    gap: '4px 12px',
    flexWrap: 'wrap',
  },
  [down.sm]: {
    gridTemplateColumns: 'auto minmax(0, 1fr)',
    '& > div:last-of-type': {
      containerType: 'inline-size',
      gridColumn: 2,
      flexDirection: 'row-reverse',
      justifyContent: 'flex-end',
    },
  },
});

function signed({ asset, amount }: Transaction, symbol: string): string {
  const units = BigInt(amount);
  const size = units < 0n ? -units : units;
  const sign = units < 0n ? '−' : '+';
  if (asset === 'cents') return sign + formatCents(Number(size));
  return sign + (asset === 'bnb' ? bnbAmount(size) : tokenAmount(size, symbol));
}

export interface TransactionRowProps {
  /** One movement of money. */
  transaction: Transaction;
}

/** Use it in a list for one payment, earning or transfer. Only an unfinished or undone one gets a badge. */
export function TransactionRow({ transaction }: TransactionRowProps): ReactNode {
  const { tokenSymbol, environment } = useSite();
  const { kind, status, title, amount, createdAt, txHash } = transaction;
  const received = status === 'completed' && BigInt(amount) > 0n;
  return (
    <Root>
      {ICONS[kind]}
      <div>
        <Text strong>
          <bdi>{title}</bdi>
        </Text>
        <Text variant="small" tone="muted">
          {KIND_LABELS[kind]} · <LocalTime instant={createdAt} format="dateTime" />
          {txHash && (
            <>
              {' '}
              · <Link href={explorerUrl(environment, 'tx', txHash)}>{t('View on chain')}</Link>
            </>
          )}
        </Text>
        <InvoiceButtons of={transaction} />
      </div>
      <div>
        {status !== 'completed' && <Badge tone={TONES[status]}>{STATUS_LABELS[status]}</Badge>}
        <Text
          strong
          numeric
          tone={status === 'failed' ? 'muted' : received ? 'success' : undefined}
        >
          <Figure>{signed(transaction, tokenSymbol)}</Figure>
        </Text>
      </div>
    </Root>
  );
}
