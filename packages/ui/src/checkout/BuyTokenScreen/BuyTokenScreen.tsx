import { t } from '@houselights/contracts/i18n';
import { formatDollars, SHOWN_DECIMALS } from '@houselights/contracts/money';
import { topUpSchema, type TopUpValues } from '@houselights/contracts/schemas/payments';
import type { Balances } from '@houselights/contracts/wallet';
import { Box, Sparkle, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Form, type Drafts, type Submits } from '../../forms/Form/Form';
import { RadioField } from '../../forms/RadioField/RadioField';
import { Button, EmptyState, Page } from '../../primitives';
import { useDisplay, useSite } from '../../theme';
import { bnbAmount, PENDING, tokenAmount } from '../../wallet/amounts';
import { Summary } from '../Summary/Summary';
import { AmountField, estimateUnits, roundAmount, typedCents } from '../payment/AmountField';
import { Done } from '../payment/Done';
import { cardOption } from '../payment/methods';

export interface BuyTokenScreenProps extends Drafts, Submits<TopUpValues> {
  /** What the site sells tokens for; with none, the page says so. */
  methods: readonly TopUpValues['method'][];
  /** Null while loading, or for a guest. */
  balances: Balances | null;
  /** The amount to start with, such as what a checkout lacks. */
  amount?: string;
  /** The base units just bought, which shows the last step. */
  boughtTokenUnits?: string | null;
  /** The checkout to go back to afterwards. */
  returnTo?: string | null;
}

/** The `/buy-token` page. Its figures are estimates; the confirmation carries the server's quote. */
export function BuyTokenScreen({
  methods,
  balances,
  amount = roundAmount(25),
  boughtTokenUnits,
  returnTo,
  draft,
  submission,
  onSubmit,
}: BuyTokenScreenProps): ReactNode {
  const { tokenSymbol } = useSite();
  const { prices } = useDisplay();
  if (boughtTokenUnits) {
    return (
      <Done
        icon={<Sparkle />}
        title={t('{amount} added', { amount: tokenAmount(boughtTokenUnits, tokenSymbol) })}
        message={t('They are in your wallet, ready to spend.')}
        action={
          <Button href={returnTo ?? '/discover'}>
            {returnTo ? t('Back to checkout') : t('Find a show')}
          </Button>
        }
      />
    );
  }
  const [first] = methods;
  const bnb = {
    value: 'bnb',
    label: t('BNB balance'),
    detail: balances && t('You have {amount}', { amount: bnbAmount(balances.wei) }),
    end: <Box size={20} />,
  };
  const wallet = {
    value: 'wallet',
    label: t('External wallet'),
    detail: t('BNB from a wallet in this browser'),
    end: <Wallet size={20} />,
  };
  const options = { card: cardOption(), bnb, wallet };
  return (
    <Page
      width="form"
      title={t('Buy {tokenSymbol}', { tokenSymbol })}
      lead={t('For tickets, videos, plans and tips, with no card at each checkout.')}
    >
      {first ? (
        <Form
          schema={topUpSchema()}
          initialValues={{ amount, method: first }}
          draft={draft}
          submission={submission}
          onSubmit={onSubmit}
          submitLabel={t('Buy {tokenSymbol}', { tokenSymbol })}
        >
          {(values) => {
            const cents = typedCents(values.amount);
            const units = estimateUnits(cents, prices?.tokenUsd);
            const wei = values.method !== 'card' ? estimateUnits(cents, prices?.bnbUsd) : null;
            return (
              <>
                <AmountField presets={['10', '25', '50', '100']} />
                <RadioField
                  name="method"
                  label={t('Pay with')}
                  optionWidth={240}
                  options={methods.map((method) => options[method])}
                />
                <Summary
                  lines={{
                    [`1 ${tokenSymbol}`]: prices
                      ? formatDollars(prices.tokenUsd, SHOWN_DECIMALS.tokenValue)
                      : PENDING,
                    [t('Your balance')]: balances && tokenAmount(balances.tokenUnits, tokenSymbol),
                    [t('You pay')]: wei !== null && `≈ ${bnbAmount(wei)}`,
                    [t('You get')]:
                      units === null ? PENDING : `≈ ${tokenAmount(units, tokenSymbol)}`,
                  }}
                />
              </>
            );
          }}
        </Form>
      ) : (
        <EmptyState
          icon={<Sparkle />}
          title={t('{tokenSymbol} isn’t on sale here', { tokenSymbol })}
          message={t('You can still add some with a code.')}
          action={<Button href="/redeemcode">{t('Redeem a code')}</Button>}
        />
      )}
    </Page>
  );
}
