import type { Loadable } from '@houselights/contracts/api';
import {
  chargeOf,
  stalePrice,
  type PaymentMethod,
  type Purchasable,
  type Quote,
} from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import type { AddressValues } from '@houselights/contracts/schemas/billing';
import { purchaseSchema } from '@houselights/contracts/schemas/purchase';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { AddressFields } from '../../forms/AddressFields/AddressFields';
import { addressDraft } from '../../forms/AddressFields/addressDraft';
import type { CountrySource } from '../../forms/CountryPicker/CountryPicker';
import { Form, type Drafts, type Submits } from '../../forms/Form/Form';
import { RadioField } from '../../forms/RadioField/RadioField';
import { TextField } from '../../forms/TextField/TextField';
import { Button, Heading, Notice, useNow } from '../../primitives';
import { useDisplay, useSite } from '../../theme';
import { chargeAmount, PENDING } from '../../wallet/amounts';
import { Summary } from '../Summary/Summary';
import { MethodField } from '../payment/MethodField';
import { Shortfall } from '../payment/Shortfall';
import { firstMethod, shortfall, type Means } from '../payment/methods';

export interface PurchaseOrder {
  method: PaymentMethod;
  /** Set for physical clothes. */
  shipment: (AddressValues<'shipping'> & { size: string; shipping_name?: string }) | null;
}

export interface PurchaseFormProps extends Submits<PurchaseOrder>, Drafts, Means, CountrySource {
  /** The server's price. The form keeps what was typed while a new one loads. */
  quote: Loadable<Quote>;
  /** Asks for a new price, once this one has expired or failed. */
  onRequote: () => void;
  /** The saved shipping address, read when the form appears. */
  shipping?: Partial<AddressValues<'shipping'>> | null;
  /** The name that a parcel starts with. */
  recipient?: string;
}

const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** Size, address, method and total. */
export function PurchaseForm(props: PurchaseFormProps & { item: Purchasable }): ReactNode {
  const { item, quote, onRequote, shipping, countries, onLoadCountries } = props;
  const { tokenSymbol } = useSite();
  const { currency } = useDisplay();
  const nowMs = useNow(1000);
  const price = quote.status === 'ready' ? quote.data : null;
  const secondsLeft =
    price && nowMs !== null ? Math.ceil((Date.parse(price.expiresAt) - nowMs) / 1000) : 0;
  const expired = price !== null && nowMs !== null && secondsLeft <= 0;
  const missing = shortfall(props, price?.tokenUnits ?? null);
  const stocked = item.kind === 'clothes' && item.physical ? item.sizes : null;
  const chargeBy = (method: string) => price && chargeOf(price, method as PaymentMethod);
  const total = (method: string): string => {
    const charge = chargeBy(method);
    return charge ? chargeAmount(charge, tokenSymbol) : PENDING;
  };

  return (
    <Form
      schema={purchaseSchema()}
      initialValues={{
        method: firstMethod(props),
        digital: !stocked,
        size: '',
        shipping_name: props.recipient ?? '',
        ...addressDraft('shipping', shipping),
      }}
      draft={props.draft}
      submission={props.submission}
      onSubmit={({ method, digital, ...shipment }) =>
        props.onSubmit({ method, shipment: digital ? null : shipment })
      }
      submitLabel={({ method }) =>
        !chargeBy(method) || expired || (method === 'tokens' && missing > 0n)
          ? null
          : t('Pay {amount}', { amount: total(method) })
      }
      actions={
        (expired || quote.status === 'failed') && (
          <Button size="large" icon={<RotateCw />} onClick={() => onRequote()}>
            {t('Get a new price')}
          </Button>
        )
      }
    >
      {({ method }) => (
        <>
          {stocked && (
            <>
              <RadioField
                name="size"
                label={t('Size', { context: 'of clothes' })}
                optionWidth={110}
                options={stocked.map(({ size, stock }) => ({
                  value: size,
                  label: size,
                  disabled: stock === 0,
                  detail: stock === 0 && t('Sold out'),
                }))}
              />
              <Heading level={3}>{t('Ship to')}</Heading>
              <TextField
                name="shipping_name"
                label={t('Recipient’s name')}
                autoComplete="shipping name"
              />
              <AddressFields
                prefix="shipping"
                countries={countries}
                onLoadCountries={onLoadCountries}
              />
            </>
          )}
          <MethodField means={props} works={(one) => !price || chargeBy(one) !== null} />
          <Summary
            lines={{
              [t('Price')]: price
                ? price.cents !== null && formatCents(price.cents, currency)
                : PENDING,
              [t('Price held for')]: secondsLeft > 0 && (
                <span role="timer">{clock(secondsLeft)}</span>
              ),
              [t('Total')]: total(method),
            }}
          />
          {method === 'tokens' && <Shortfall missing={missing} topUpHref={props.topUpHref} />}
          {price && !chargeBy(method) && <Notice tone="warning">{stalePrice()}</Notice>}
          {expired && (
            <Notice tone="warning">{t('This price has expired. Nothing was charged.')}</Notice>
          )}
          {quote.status === 'failed' && <Notice tone="error">{quote.message}</Notice>}
        </>
      )}
    </Form>
  );
}
