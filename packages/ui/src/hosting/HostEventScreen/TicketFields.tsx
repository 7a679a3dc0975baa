import type { EventValues } from '@houselights/contracts/schemas/hosting';
import type { ReactNode } from 'react';
import { CheckboxField } from '../../forms/CheckboxField/CheckboxField';
import type { Draft } from '../../forms/Form/Form';
import { FieldRow } from '../../forms/Form/layout';
import { RadioField } from '../../forms/RadioField/RadioField';
import { TextField } from '../../forms/TextField/TextField';
import { useSite } from '../../theme';

/** Who may come, and at what price. */
export function TicketFields({ values }: { values: Draft<EventValues> }): ReactNode {
  const { tokenSymbol } = useSite();
  return (
    <>
      <CheckboxField
        name="isPrivate"
        label="Private"
        hint="Only people with your invitation link can find it."
      />
      <CheckboxField
        name="payPerView"
        label="Pay-per-view"
        hint="A ticket opens the show and its replay. You are paid once it has ended."
      />
      {values.payPerView && (
        <FieldRow>
          <RadioField
            name="priceIn"
            label="Set the price in"
            options={[
              { value: 'coins', label: tokenSymbol },
              { value: 'price', label: 'Dollars' },
            ]}
          />
          {values.priceIn === 'coins' ? (
            <TextField
              key="coins"
              name="coins"
              label="Event price"
              inputMode="numeric"
              autoComplete="off"
              end={tokenSymbol}
            />
          ) : (
            <TextField
              key="price"
              name="price"
              label="Event price"
              inputMode="decimal"
              autoComplete="off"
              start="$"
            />
          )}
        </FieldRow>
      )}
      {values.payPerView && (
        <TextField
          name="ticketLimit"
          label="Ticket limit (optional)"
          inputMode="numeric"
          autoComplete="off"
          placeholder="No limit"
        />
      )}
    </>
  );
}
