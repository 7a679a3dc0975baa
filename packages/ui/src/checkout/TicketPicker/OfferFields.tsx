import { numberFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import { currencySign, formatCents } from '@houselights/contracts/money';
import { isPass, type SaleOffer } from '@houselights/contracts/offers';
import { priceAsTyped } from '@houselights/contracts/schemas/typed';
import { styled } from '@mui/material/styles';
import { Minus, Plus } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { AddressFields } from '../../forms/AddressFields/AddressFields';
import { CheckboxField } from '../../forms/CheckboxField/CheckboxField';
import type { CountrySource } from '../../forms/CountryPicker/CountryPicker';
import { useFormField } from '../../forms/Form/useFormField';
import { RadioField } from '../../forms/RadioField/RadioField';
import { TextField } from '../../forms/TextField/TextField';
import { Heading, IconButton, Stack, Text } from '../../primitives';
import { type } from '../../theme';
import { garmentsOf, isGiftable, mostOf, sizeField } from './values';

const Count = styled('output')({
  ...type.heading,
  minWidth: '2.5ch',
  textAlign: 'center',
  fontVariantNumeric: 'tabular-nums',
});

// At its end a button is not disabled, which would drop the focus.
const Step = styled(IconButton)({
  '&[aria-disabled="true"]': { opacity: 0.4, cursor: 'not-allowed' },
});

function QuantityField({ offer }: { offer: SaleOffer }): ReactNode {
  const id = useId();
  const { value, setValue } = useFormField<number>('quantity');
  const most = mostOf(offer);
  const count = Math.min(value, most);
  const step = (to: number) => {
    const isBeyond = to < 1 || to > most;
    return {
      variant: 'secondary',
      'aria-disabled': isBeyond,
      onClick: () => isBeyond || setValue(to),
    } as const;
  };
  return (
    <Stack role="group" aria-labelledby={id} direction="row" justify="space-between" gap={3}>
      <div>
        <Text id={id} strong>
          {t('How many?')}
        </Text>
        {count === most && (
          <Text variant="small" tone="muted">
            {most < offer.maxPerOrder
              ? t('That is all there is left.')
              : t('That is the most for one order.')}
          </Text>
        )}
      </div>
      <Stack direction="row" gap={2} style={{ flexShrink: 0 }}>
        <Step label={t('One fewer')} {...step(count - 1)}>
          <Minus />
        </Step>
        <Count>{numberFormat().format(count)}</Count>
        <Step label={t('One more')} {...step(count + 1)}>
          <Plus />
        </Step>
      </Stack>
    </Stack>
  );
}

interface OfferFieldsProps extends CountrySource {
  offer: SaleOffer;
  /** Whether it may be bought for others. */
  gifts: boolean;
}

/** What the chosen offer asks: a price, how many, for whom, and a parcel's sizes and address. */
export function OfferFields({ offer, gifts, ...source }: OfferFieldsProps): ReactNode {
  const gift = useFormField<boolean>('gift').value;
  const quantity = Math.min(useFormField<number>('quantity').value, mostOf(offer));
  const garments = garmentsOf(offer);
  const least = offer.priceCents ?? 0;
  return (
    <>
      {offer.payWhatYouWant && (
        <TextField
          name="amount"
          label={quantity > 1 ? t('Your price for each') : t('Your price')}
          hint={t('Pay what you like, from {amount}.', { amount: formatCents(least) })}
          placeholder={priceAsTyped(least)}
          inputMode="decimal"
          autoComplete="off"
          start={currencySign()}
        />
      )}
      {mostOf(offer) > 1 && <QuantityField offer={offer} />}
      {quantity > 1 && !gift && isGiftable(offer) && (
        <Text variant="small" tone="muted" style={{ marginTop: -12 }}>
          {t('One is yours. After paying, you send the rest by email or link.')}
        </Text>
      )}
      {gifts && isGiftable(offer) && (
        <CheckboxField
          name="gift"
          label={t('This is a gift')}
          hint={
            gift
              ? t('After paying, you send each by email or link. None is kept for you.')
              : undefined
          }
        />
      )}
      {garments.map((garment) => (
        <RadioField
          key={garment._id}
          name={sizeField(offer, garment)}
          label={
            isPass(offer)
              ? t('Size of {title}', { title: garment.title })
              : t('Size', { context: 'of clothes' })
          }
          optionWidth={110}
          options={(garment.sizes ?? []).map(({ size, stock }) => ({
            value: size,
            label: size,
            disabled: stock === 0,
            detail:
              stock === 0
                ? t('Sold out')
                : stock < quantity &&
                  t('{count, plural, one {# left} other {# left}}', { count: stock }),
          }))}
        />
      ))}
      {garments.length > 0 && (
        <>
          <Heading level={3}>{t('Ship to')}</Heading>
          <TextField
            name="shipping_name"
            label={t('Recipient’s name')}
            autoComplete="shipping name"
          />
          <AddressFields prefix="shipping" {...source} />
        </>
      )}
    </>
  );
}
