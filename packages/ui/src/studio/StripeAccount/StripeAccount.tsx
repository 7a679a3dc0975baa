import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import type { CardTransfer, ConnectAccount, MyPayouts } from '@houselights/contracts/payouts';
import { country as countryRule } from '@houselights/contracts/schemas/fields';
import type { Paged } from '@houselights/contracts/studio';
import { ArrowUpRight, Banknote, Landmark } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { object } from 'yup';
import { Panel } from '../../backstage/Backstage/Backstage';
import { Stat, Stats } from '../../backstage/Figures/Figures';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { AccountBadges, nextRound, TransferRow } from '../../backstage/Records/payouts';
import { Records, type Fetched } from '../../backstage/Records/Records';
import { CountryField, type Submits } from '../../forms';
import type { CountrySource } from '../../forms/CountryPicker/CountryPicker';
import { Loaded } from '../../forms/Form/Loaded';
import { Button, Card, Heading, Notice, Stack, Text } from '../../primitives';

type Page = 'onboarding' | 'dashboard';

export interface StripeAccountProps extends Fetched<MyPayouts>, CountrySource {
  /** What has been sent to the account. */
  transfers: Paged<CardTransfer>;
  /** Opens an account in that country, and goes to Stripe. */
  setUp: Submits<{ country: string }>;
  /** The pages of Stripe's that are being opened. */
  working: readonly string[];
  /** Goes to one of Stripe's pages. */
  onOpen: (page: Page) => void;
}

function whatNow(account: ConnectAccount | null, mayConnect: boolean): string {
  if (!mayConnect) return t('You can set this up once you have earned something by card.');
  if (!account)
    return t(
      'Give Stripe your details and your bank account once, and your card earnings are sent to you.',
    );
  return {
    onboarding: t(
      'Stripe does not have all your details yet. Your earnings are kept until it does.',
    ),
    reviewing: t('Stripe is checking your details. We will write when it has finished.'),
    active: account.detailsDue
      ? t('Stripe needs more details soon, or it will stop your payouts.')
      : t('Your card earnings go to your Stripe account, and from there to your bank.'),
    restricted: account.detailsDue
      ? t(
          'Stripe has stopped your payouts until it gets more details. Your earnings are kept for you.',
        )
      : t('Stripe has stopped your payouts. Ask its support why. Your earnings are kept for you.'),
    rejected: t(
      'Stripe has turned this account down. Ask the site’s operator to pay you another way.',
    ),
    gone: t('This Stripe account is no longer connected to the site. Set up another to be paid.'),
  }[account.standing];
}

function Account({
  payouts: { account, mayConnect, country },
  setUp,
  working,
  onOpen,
  countries,
  onLoadCountries,
}: StripeAccountProps & { payouts: MyPayouts }): ReactNode {
  const [choosing, setChoosing] = useState(false);
  const standing = account?.standing ?? 'gone';
  const link = (page: Page, label: string): ReactNode => (
    <Button
      variant={page === 'onboarding' ? 'primary' : 'secondary'}
      endIcon={<ArrowUpRight />}
      busy={working.includes(page)}
      onClick={() => onOpen(page)}
    >
      {label}
    </Button>
  );
  const wanted = standing === 'onboarding' || (account?.detailsDue && standing !== 'rejected');
  return (
    <Card>
      <Stack>
        <Stack direction="row" gap={2} wrap>
          <Heading level={2}>{t('Your Stripe account')}</Heading>
          {account && <AccountBadges {...account} />}
        </Stack>
        <Text>{whatNow(account, mayConnect)}</Text>
        {mayConnect && (
          <Stack direction="row" gap={2} wrap>
            {standing === 'gone' && (
              <Button icon={<Landmark />} onClick={() => setChoosing(true)}>
                {t('Set up payouts')}
              </Button>
            )}
            {wanted && link('onboarding', t('Continue at Stripe'))}
            {standing === 'onboarding' && (
              <Button variant="secondary" onClick={() => setChoosing(true)}>
                {t('Choose another country')}
              </Button>
            )}
            {standing !== 'gone' &&
              standing !== 'onboarding' &&
              link('dashboard', t('Open Stripe'))}
          </Stack>
        )}
      </Stack>
      {choosing && (
        <FormDialog
          icon={<Landmark />}
          title={t('Set up payouts')}
          message={t(
            'Choose the country in which you or your business are based. Stripe asks for the rest.',
          )}
          schema={object({ country: countryRule() })}
          initialValues={{ country }}
          submitLabel={t('Continue at Stripe')}
          submission={setUp.submission}
          onSubmit={setUp.onSubmit}
          onClose={() => setChoosing(false)}
        >
          <CountryField name="country" {...{ countries, onLoadCountries }} />
        </FormDialog>
      )}
    </Card>
  );
}

/** How someone's card earnings reach them: their account at Stripe, what waits, and what has been sent. */
export function StripeAccount(props: StripeAccountProps): ReactNode {
  const { value, onRetry, transfers } = props;
  const anySent = transfers.list.status === 'ready' && transfers.list.data.total > 0;
  return (
    <>
      <Panel title={t('Payouts')}>
        <Loaded value={value} skeleton={[140, 180]} onRetry={onRetry}>
          {(payouts) => {
            const { terms, account, owedCents, disputedCents, inDebt } = payouts;
            const flowing = account?.standing === 'active' && !account.paused && !inDebt;
            return (
              <Stack>
                {inDebt && (
                  <Notice tone="warning">
                    {t(
                      'A refund has left a debt on this account. Nothing can be taken out until it is repaid.',
                    )}
                  </Notice>
                )}
                {account?.paused && (
                  <Notice tone="warning">
                    {t(
                      'The site’s operator has paused your transfers. Your earnings are kept for you.',
                    )}
                  </Notice>
                )}
                <Stats>
                  <Stat
                    label={t('Card earnings')}
                    value={formatCents(owedCents)}
                    note={
                      terms
                        ? t('Ticket income joins these once its show has ended.')
                        : t('The site’s operator pays these out to you.')
                    }
                  />
                  {terms && disputedCents > 0 && (
                    <Stat
                      label={t('Disputed')}
                      value={formatCents(disputedCents)}
                      note={t('This much of it waits until a buyer’s bank has decided.')}
                    />
                  )}
                </Stats>
                {terms && flowing && <Text tone="muted">{nextRound(terms)}</Text>}
                {terms && <Account {...props} payouts={payouts} />}
              </Stack>
            );
          }}
        </Loaded>
      </Panel>
      {(anySent || (value.status === 'ready' && value.data.account)) && (
        <Panel level={2} title={t('Transfers')}>
          <Records records={transfers} empty={{ icon: <Banknote />, title: t('No transfers yet') }}>
            {(transfer) => <TransferRow transfer={transfer} />}
          </Records>
        </Panel>
      )}
    </>
  );
}
