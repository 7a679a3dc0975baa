import { t } from '@houselights/contracts/i18n';
import { currencySign } from '@houselights/contracts/money';
import type { OfferItem } from '@houselights/contracts/offers';
import type { OfferValues } from '@houselights/contracts/schemas/offers';
import type { ReactNode } from 'react';
import { ChooseField, type Choices } from '../../backstage/Records/ChooseField';
import { CheckboxField, FieldRow, TextField, type Draft } from '../../forms';

export type OfferKind = 'default' | 'tier' | 'pass' | 'newPass';

interface OfferFieldsProps {
  kind: OfferKind;
  values: Draft<OfferValues>;
  /** Those that it holds already. */
  items: OfferItem[];
  candidates: Choices;
}

const COUNT = { inputMode: 'numeric', autoComplete: 'off' } as const;

export function OfferFields({ kind, values, items, candidates }: OfferFieldsProps): ReactNode {
  const has = (...kinds: OfferItem['kind'][]): boolean =>
    kind === 'newPass' || items.some((item) => kinds.includes(item.kind));
  const example = {
    default: t('Standard', { context: 'name of an offer' }),
    tier: t('Early bird'),
  };
  return (
    <>
      <TextField
        name="name"
        label={kind === 'default' ? t('Name (optional)') : t('Name')}
        autoComplete="off"
        placeholder={kind === 'default' || kind === 'tier' ? example[kind] : t('Weekend pass')}
      />
      {kind === 'newPass' && (
        <ChooseField
          name="itemIds"
          label={t('It holds')}
          find={t('Find a show, video or garment')}
          fixed={items[0]}
          choices={candidates}
        />
      )}
      <TextField name="description" label={t('Description (optional)')} rows={2} />
      {kind !== 'default' && (
        <TextField
          name="price"
          label={values.payWhatYouWant ? t('Lowest price') : t('Price')}
          inputMode="decimal"
          autoComplete="off"
          start={currencySign()}
        />
      )}
      <CheckboxField
        name="payWhatYouWant"
        label={t('Pay what you want')}
        hint={t('Fans may pay more than the price.')}
      />
      <FieldRow>
        <TextField
          name="limit"
          label={t('Limit (optional)')}
          placeholder={t('No limit')}
          {...COUNT}
        />
        <TextField name="maxPerOrder" label={t('Most in one order')} {...COUNT} />
      </FieldRow>
      <TextField name="onSaleFrom" label={t('On sale from (optional)')} type="datetime-local" />
      <TextField
        name="onSaleUntil"
        label={t('On sale until (optional)')}
        type="datetime-local"
        hint={t('In your time. Everyone else sees it in theirs.')}
      />
      {has('video', 'channel', 'program') && (
        <TextField
          name="accessHours"
          label={t('Hours to watch (optional)')}
          hint={t(
            'A rental’s hours start at first play, and a replay’s when the show ends. Leave it empty to sell it for good.',
          )}
          {...COUNT}
        />
      )}
      <TextField
        name="presaleCode"
        label={t('Presale code (optional)')}
        hint={t('Hides it from those who lack the code.')}
        verbatim
        autoComplete="off"
      />
      <CheckboxField
        name="forFollowers"
        label={t('For followers')}
        hint={t('Hides it, except from the star’s followers and those with its presale code.')}
      />
      <CheckboxField name="onSale" label={t('On sale')} />
    </>
  );
}
