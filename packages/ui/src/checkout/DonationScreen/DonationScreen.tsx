import type { Loadable } from '@houselights/contracts/api';
import type { DonationRecipient } from '@houselights/contracts/checkout';
import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import { donationSchema, type DonationValues } from '@houselights/contracts/schemas/payments';
import { HeartHandshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { CheckboxField } from '../../forms/CheckboxField/CheckboxField';
import { Form, type Draft, type Drafts, type Submits } from '../../forms/Form/Form';
import { Loaded } from '../../forms/Form/Loaded';
import { RadioField } from '../../forms/RadioField/RadioField';
import { SelectField } from '../../forms/SelectField/SelectField';
import { TextField } from '../../forms/TextField/TextField';
import { Avatar, Button, EmptyState, Page } from '../../primitives';
import { useDisplay, useSite } from '../../theme';
import { PENDING, tokenAmount } from '../../wallet/amounts';
import { Summary } from '../Summary/Summary';
import { AmountField, estimateUnits, roundAmount, typedCents } from '../payment/AmountField';
import { Done } from '../payment/Done';
import { MethodField } from '../payment/MethodField';
import { Shortfall } from '../payment/Shortfall';
import { firstMethod, shortfall, type Means } from '../payment/methods';

/** Beyond this many, a list is quicker than cards. */
const MAX_RECIPIENT_CARDS = 12;

function RecipientField({ recipients }: { recipients: DonationRecipient[] }): ReactNode {
  const options = recipients.map(({ _id, kind, title, artwork }) => ({
    value: _id,
    label: title,
    detail: kind === 'star' ? t('Star', { context: 'artist' }) : t('Charity'),
    end: <Avatar name={title} src={artwork?.url} />,
  }));
  return recipients.length > MAX_RECIPIENT_CARDS ? (
    <SelectField
      name="recipientId"
      label={t('Give to')}
      placeholder={t('Choose a star or a charity')}
      options={options}
    />
  ) : (
    <RadioField name="recipientId" label={t('Give to')} optionWidth={240} options={options} />
  );
}

export interface DonationScreenProps extends Drafts, Means, Submits<DonationValues> {
  /** The stars and charities that take donations. */
  recipients: Loadable<DonationRecipient[]>;
  /** Fetches them again. */
  onRetry: () => void;
  /** The recipient to start with. */
  recipientId?: string | null;
}

/** The `/donation` page. A succeeded submission shows the thanks. */
export function DonationScreen(props: DonationScreenProps): ReactNode {
  const { recipients, onRetry, recipientId, submission, onSubmit } = props;
  const { tokenSymbol } = useSite();
  const { prices } = useDisplay();
  if (submission.status === 'succeeded') {
    return (
      <Done
        icon={<HeartHandshake />}
        title={t('Thank you')}
        message={submission.message ?? t('Your donation has arrived.')}
        action={<Button href="/discover">{t('Keep exploring')}</Button>}
      />
    );
  }
  const cost = (amount: string): bigint | null =>
    estimateUnits(typedCents(amount), prices?.tokenUsd);
  const givesAll = ({ method, wholeBalance }: Draft<DonationValues>): boolean =>
    method === 'tokens' && wholeBalance;
  const missing = (values: Draft<DonationValues>): bigint =>
    values.method === 'tokens' && !givesAll(values) ? shortfall(props, cost(values.amount)) : 0n;
  const total = (values: Draft<DonationValues>): string => {
    if (givesAll(values)) return tokenAmount(props.balanceTokenUnits ?? 0n, tokenSymbol);
    const { method, amount } = values;
    const [cents, units] = [typedCents(amount), cost(amount)];
    if (method === 'card') return cents === null ? PENDING : formatCents(cents);
    return units === null ? PENDING : `≈ ${tokenAmount(units, tokenSymbol)}`;
  };
  return (
    <Page width="prose" title={t('Make a donation')} lead={t('Back a star you love, or a cause.')}>
      <Loaded value={recipients} skeleton={[160, 120, 100, 90]} onRetry={onRetry}>
        {(list) =>
          list.length === 0 ? (
            <EmptyState
              icon={<HeartHandshake />}
              title={t('Nobody takes donations yet')}
              action={<Button href="/discover">{t('Explore shows')}</Button>}
            />
          ) : (
            <Form
              schema={donationSchema()}
              initialValues={{
                recipientId: list.find(({ _id }) => _id === recipientId)?._id ?? '',
                amount: roundAmount(10),
                wholeBalance: false,
                message: '',
                method: firstMethod(props),
              }}
              draft={props.draft}
              submission={submission}
              onSubmit={onSubmit}
              submitLabel={(values) => (missing(values) > 0n ? null : t('Donate'))}
            >
              {(values) => (
                <>
                  <RecipientField recipients={list} />
                  {!givesAll(values) && <AmountField presets={['5', '10', '25', '50']} />}
                  {hasTokens() &&
                    (values.method === 'tokens' || !prices) &&
                    Number(props.balanceTokenUnits) > 0 && (
                      <CheckboxField
                        name="wholeBalance"
                        label={t('Give all my {tokenSymbol}', { tokenSymbol })}
                      />
                    )}
                  <TextField name="message" label={t('Message (optional)')} rows={2} />
                  <MethodField
                    means={props}
                    works={(one) => Boolean(prices) || (one === 'tokens') === values.wholeBalance}
                  />
                  <Summary lines={{ [t('Total')]: total(values) }} />
                  <Shortfall missing={missing(values)} topUpHref={props.topUpHref} />
                </>
              )}
            </Form>
          )
        }
      </Loaded>
    </Page>
  );
}
