/** What the studio and the console both say of Stripe accounts and transfers. */
import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import {
  problemInWords,
  type CardTransfer,
  type ConnectAccount,
  type TransferTerms,
} from '@houselights/contracts/payouts';
import type { ReactNode } from 'react';
import { Badge, LocalTime, Text, type BadgeProps } from '../../primitives';
import { rich } from '../../theme';
import { Facts } from './Facts';
import { Row } from './Row';

type Look = [BadgeProps['tone'], string];

export function AccountBadges({ standing, paused }: ConnectAccount): ReactNode {
  const [tone, label] = {
    onboarding: ['neutral', t('Not finished')] as Look,
    reviewing: ['info', t('Being checked')] as Look,
    active: ['success', t('Connected')] as Look,
    restricted: ['warning', t('Restricted')] as Look,
    rejected: ['danger', t('Rejected')] as Look,
    gone: ['danger', t('Disconnected')] as Look,
  }[standing];
  return (
    <>
      <Badge tone={tone}>{label}</Badge>
      {paused && <Badge tone="warning">{t('Paused', { context: 'transfers' })}</Badge>}
    </>
  );
}

export function nextRound({ nextAt, minimumCents }: TransferTerms): ReactNode {
  if (!nextAt) return t('There is no schedule: the site’s operator starts each transfer.');
  return rich('Balances of {amount} or more are next transferred on {date}.', {
    amount: formatCents(minimumCents),
    date: <LocalTime instant={nextAt} />,
  });
}

/** `named` is for a list of several people's. */
export function TransferRow({
  transfer,
  named,
}: {
  transfer: CardTransfer;
  named?: boolean;
}): ReactNode {
  const { userName, status, problem, detail, reversedCents, reference, createdAt } = transfer;
  const amount = formatCents(transfer.cents);
  const [tone, label] = {
    sending: ['info', t('On its way')] as Look,
    sent: ['success', t('Transferred')] as Look,
    failed: ['danger', t('Failed')] as Look,
  }[status];
  return (
    <Row
      title={named ? t('{amount} to {userName}', { amount, userName }) : amount}
      badges={
        <>
          <Badge tone={tone}>{label}</Badge>
          {reversedCents > 0 && (
            <Badge tone="warning">
              {t('{amount} taken back', { amount: formatCents(reversedCents) })}
            </Badge>
          )}
        </>
      }
      detail={
        <Facts
          of={[
            <LocalTime key="date" instant={createdAt} />,
            named && reference && (
              <bdi key="reference" dir="ltr">
                {reference}
              </bdi>
            ),
          ]}
        />
      }
    >
      {problem && <Text variant="small">{problemInWords(problem)}</Text>}
      {status === 'failed' && !named && problem !== 'books' && (
        <Text variant="small">{t('The amount went back to your card earnings.')}</Text>
      )}
      {detail && (
        <Text variant="small" tone="muted">
          <bdi>{detail}</bdi>
        </Text>
      )}
    </Row>
  );
}
