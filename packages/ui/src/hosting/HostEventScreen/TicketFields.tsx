import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { currencySign } from '@houselights/contracts/money';
import type { EventValues } from '@houselights/contracts/schemas/hosting';
import type { ReactNode } from 'react';
import { CheckboxField } from '../../forms/CheckboxField/CheckboxField';
import type { Draft } from '../../forms/Form/Form';
import { FieldRow } from '../../forms/Form/layout';
import { useOfferedChoice } from '../../forms/Form/useOfferedChoice';
import { RadioField } from '../../forms/RadioField/RadioField';
import { TextField } from '../../forms/TextField/TextField';
import { useSite } from '../../theme';
import { MadeFreeNotice } from '../MadeFreeNotice';
import { usePriceUnits } from '../usePriceUnits';

function Unit({ inUse }: { inUse?: string }): ReactNode {
  const units = usePriceUnits(t('Dollars'), inUse);
  useOfferedChoice('priceIn', units);
  if (!hasTokens()) return null;
  return <RadioField name="priceIn" label={t('Set the price in')} options={units} />;
}

/** Who may come, and at what price. */
export function TicketFields({
  values,
  saved,
}: {
  values: Draft<EventValues>;
  saved: EventValues | null;
}): ReactNode {
  const { tokenSymbol } = useSite();
  return (
    <>
      <CheckboxField
        name="isPrivate"
        label={t('Private')}
        hint={t('Only people with your invitation link can find it.')}
      />
      <CheckboxField
        name="payPerView"
        label={t('Pay-per-view')}
        hint={t('A ticket opens the show and its replay. You are paid once it has ended.')}
      />
      {saved?.payPerView && !values.payPerView && <MadeFreeNotice />}
      {values.payPerView && (
        <FieldRow>
          <Unit inUse={saved?.payPerView ? saved.priceIn : undefined} />
          {values.priceIn === 'coins' ? (
            <TextField
              key="coins"
              name="coins"
              label={t('Event price')}
              inputMode="numeric"
              autoComplete="off"
              end={tokenSymbol}
            />
          ) : (
            <TextField
              key="price"
              name="price"
              label={t('Event price')}
              inputMode="decimal"
              autoComplete="off"
              start={currencySign()}
            />
          )}
        </FieldRow>
      )}
      {values.payPerView && (
        <TextField
          name="ticketLimit"
          label={t('Ticket limit (optional)')}
          inputMode="numeric"
          autoComplete="off"
          placeholder={t('No limit')}
        />
      )}
    </>
  );
}
