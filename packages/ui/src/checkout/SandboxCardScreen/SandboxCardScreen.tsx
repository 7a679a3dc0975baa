import type { Loadable, Submission } from '@houselights/contracts/api';
import type { SandboxPayment } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import { monthsOf, periodOf, PLANS } from '@houselights/contracts/plans';
import { styled } from '@mui/material/styles';
import { Nfc } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../forms/Form/Loaded';
import { Outcome } from '../../forms/Form/Outcome';
import { stones } from '../../plans/stones';
import { Button, LocalTime, Page, Stack, Text } from '../../primitives';
import { vars } from '../../theme';
import { Summary } from '../Summary/Summary';

const Plastic = styled('div')({
  display: 'grid',
  alignContent: 'space-between',
  width: '100%',
  aspectRatio: '1.75',
  padding: 24,
  borderRadius: vars.radius.large,
  ...stones,
});

function howOften(recurring: string): string {
  const period = periodOf(recurring);
  const months = monthsOf(recurring);
  if (!period && months)
    return t('{months, plural, one {Every month} other {Every # months}}', { months });
  if (!period) return t('Every {recurring}', { recurring });
  return { Month: t('Every Month'), Season: t('Every 3 Months'), Year: t('Every Year') }[period];
}

export interface SandboxCardScreenProps {
  /** What is to be paid. */
  payment: Loadable<SandboxPayment>;
  /** Fetches it again. */
  onRetry: () => void;
  /** Where the answer stands. */
  submission: Submission;
  /** Called with what the pretend card does. */
  onAnswer: (answer: 'pay' | 'decline' | 'cancel') => void;
}

/** The demo's stand-in for a card page. It has no fields, so nobody can type a real card into it. */
export function SandboxCardScreen({
  payment,
  onRetry,
  submission,
  onAnswer,
}: SandboxCardScreenProps): ReactNode {
  const busy = submission.status === 'busy';
  return (
    <Page
      width="form"
      title={t('Sandbox payment')}
      lead={t('This demo takes no real cards and moves no real money.')}
    >
      <Loaded value={payment} skeleton={[250, 80, 52]} onRetry={onRetry}>
        {({ title, cents, recurring, startsAt }) => (
          <Stack gap={6}>
            <Plastic data-stone={PLANS.Season.period}>
              <Stack direction="row" justify="space-between">
                <Text variant="overline">{t('Sandbox')}</Text>
                <Nfc />
              </Stack>
              <Text variant="heading" numeric>
                <bdi dir="ltr">•••• •••• •••• 4242</bdi>
              </Text>
              <Text variant="overline">{t('Pretend card')}</Text>
            </Plastic>
            <Summary
              lines={{
                [t('For', { context: 'what is paid for' })]: <bdi>{title}</bdi>,
                [t('Renews')]: recurring && howOften(recurring),
                [t('First payment')]: startsAt && <LocalTime instant={startsAt} />,
                [t('Total')]: formatCents(cents),
              }}
            />
            <Outcome of={submission} />
            <Stack gap={2}>
              <Button size="large" busy={busy} onClick={() => onAnswer('pay')}>
                {startsAt ? t('Use this card') : t('Pay {amount}', { amount: formatCents(cents) })}
              </Button>
              <Button variant="secondary" disabled={busy} onClick={() => onAnswer('decline')}>
                {t('Decline the card')}
              </Button>
              <Button variant="ghost" disabled={busy} onClick={() => onAnswer('cancel')}>
                {t('Cancel and go back')}
              </Button>
            </Stack>
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
