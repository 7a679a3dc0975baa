import type { Reward } from '@houselights/contracts/checkout';
import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { itemPath } from '@houselights/contracts/paths';
import { planOf } from '@houselights/contracts/plans';
import { redeemSchema, type RedeemValues } from '@houselights/contracts/schemas/payments';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { CodeField } from '../../forms/CodeField/CodeField';
import { Form, type Submits } from '../../forms/Form/Form';
import { billsDuringGift } from '../../plans/renewal';
import { Button, LocalTime, Notice, Page } from '../../primitives';
import { useSite } from '../../theme';
import { rich } from '../../theme/rich';
import { tokenAmount } from '../../wallet/amounts';
import { Done } from '../payment/Done';

export interface RedeemScreenProps extends Submits<RedeemValues> {
  /** What the code gave, which shows the last step. */
  reward: Reward | null;
  /** Clears the reward, for another code. */
  onAgain: () => void;
  /** A code to try, in the demo. */
  demoCode?: string | null;
}

type PlanReward = Extract<Reward, { kind: 'plan' }>;

function lasting({ until, months }: PlanReward): ReactNode {
  const date = <LocalTime instant={until} />;
  if (!months) return rich('It lasts until {date}.', { date });
  if (months === 12) return rich('It lasts until {date}, with a year from this code.', { date });
  return rich(
    'It lasts until {date}, with {months, plural, one {a month} other {# months}} from this code.',
    { date, months },
  );
}

function PlanGiven(reward: PlanReward): ReactNode {
  const { until, renewal } = reward;
  const site = useSite();
  if (!renewal) return lasting(reward);
  const planName = planOf(site, renewal.period).name;
  return (
    <>
      {lasting(reward)}{' '}
      {billsDuringGift(renewal, until)
        ? rich(
            'Your card is still charged for {planName} on {date}, which adds more time, unless you put that off on your plan’s page.',
            { planName, date: <LocalTime instant={renewal.at} /> },
          )
        : t('Then your {planName} plan renews, and nothing is charged before.', { planName })}
    </>
  );
}

function describe(
  reward: Reward,
  symbol: string,
): { title: string; message: ReactNode; href: string; label: string } {
  switch (reward.kind) {
    case 'tokens':
      return {
        title: t('{amount} added', { amount: tokenAmount(reward.tokenUnits, symbol) }),
        message: t('They are in your wallet, ready to spend.'),
        href: '/discover',
        label: t('Find a show'),
      };
    case 'plan':
      return {
        title: t('{planName} is yours', { planName: reward.planName }),
        message: <PlanGiven {...reward} />,
        ...(reward.renewal
          ? { href: '/upgrade', label: t('See your plan') }
          : { href: '/discover', label: t('Find a show') }),
      };
    case 'item':
      return {
        title: t('It’s yours'),
        message: <bdi>{reward.item.title}</bdi>,
        href: itemPath(reward.item),
        label: t('Open it'),
      };
  }
}

/** The `/redeemcode` page. */
export function RedeemScreen({
  reward,
  onAgain,
  demoCode,
  submission,
  onSubmit,
}: RedeemScreenProps): ReactNode {
  const { tokenSymbol } = useSite();
  if (reward) {
    const { href, label, ...words } = describe(reward, tokenSymbol);
    return (
      <Done
        icon={<Gift />}
        {...words}
        action={
          <>
            <Button href={href}>{label}</Button>
            <Button variant="secondary" onClick={() => onAgain()}>
              {t('Redeem another')}
            </Button>
          </>
        }
      />
    );
  }
  return (
    <Page
      width="form"
      title={t('Redeem a code')}
      lead={
        hasTokens()
          ? t('A code can hold {tokenSymbol}, a plan, a ticket or more.', { tokenSymbol })
          : t('A code can hold a plan, a ticket or more.')
      }
    >
      <Form
        schema={redeemSchema()}
        initialValues={{ code: '' }}
        submission={submission}
        onSubmit={onSubmit}
        submitLabel={t('Redeem')}
      >
        <CodeField
          name="code"
          label={t('Code')}
          hint={t('Capitals, spaces and dashes don’t matter.')}
        />
        {demoCode && (
          <Notice>
            {rich('In this demo, try {code}.', { code: <strong dir="ltr">{demoCode}</strong> })}
          </Notice>
        )}
      </Form>
    </Page>
  );
}
