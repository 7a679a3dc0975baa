import type { Reward } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { itemPath } from '@houselights/contracts/paths';
import { PLANS } from '@houselights/contracts/plans';
import { redeemSchema, type RedeemValues } from '@houselights/contracts/schemas/payments';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { CodeField } from '../../forms/CodeField/CodeField';
import { Form, type Submits } from '../../forms/Form/Form';
import { billsDuringGift } from '../../plans/renewal';
import { Button, LocalTime, Notice, Page } from '../../primitives';
import { useSite } from '../../theme';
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

function PlanGiven({ until, months, renewal }: Extract<Reward, { kind: 'plan' }>): ReactNode {
  const added =
    months === 1 ? 'a month' : months === 12 ? 'a year' : t('{months} months', { months });
  return (
    <>
      It lasts until <LocalTime instant={until} />
      {months && t(', with {added} from this code', { added })}.
      {renewal &&
        (billsDuringGift(renewal, until) ? (
          <>
            {' '}
            Your card is still charged for {PLANS[renewal.period].name} on{' '}
            <LocalTime instant={renewal.at} />, which adds more time, unless you put that off on
            your plan’s page.
          </>
        ) : (
          ` Then your ${PLANS[renewal.period].name} plan renews, and nothing is charged before.`
        ))}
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
        title: `${tokenAmount(reward.tokenUnits, symbol)} added`,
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
        message: reward.item.title,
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
      lead={t('A code can hold {tokenSymbol}, a plan, a ticket or more.', { tokenSymbol })}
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
            In this demo, try <strong>{demoCode}</strong>.
          </Notice>
        )}
      </Form>
    </Page>
  );
}
