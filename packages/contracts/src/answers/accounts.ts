import { GENDERS, type Country, type Device, type InboxMessage, type User } from '../accounts';
import type { AccountDetails } from '../myAccount';
import type { Currency } from '../prices';
import type { BillingValues } from '../schemas/billing';
import {
  atLeast,
  choice,
  data,
  decimal,
  dictionary,
  flag,
  instant,
  list,
  model,
  nullable,
  optional,
  shape,
  text,
  whole,
} from './kit';
import { balances, provider, userFields } from './parts';

export const user = data(model<User>('User', { id: text, ...userFields }));
export const balance = shape({ balance: dictionary(decimal), exact: balances });
export const passwordChanged = shape({ changed: flag });
/** `exportedAt`, and one part for each kind of data. */
export const userData = atLeast({ exportedAt: instant });

const addresses = model<BillingValues>('BillingValues', {
  billing_country: text,
  billing_state: text,
  billing_city: text,
  billing_zip: text,
  billing_address: text,
  billing_telephone: text,
  shipping_country: text,
  shipping_state: text,
  shipping_city: text,
  shipping_zip: text,
  shipping_address: text,
  shipping_telephone: text,
  isSameAsBilling: flag,
  shipping_name: optional(text),
});
export const account = data(
  model<AccountDetails>('AccountDetails', {
    profile: shape({
      email: text,
      userName: text,
      firstName: text,
      lastName: text,
      gender: nullable(choice(...GENDERS)),
      birthDate: nullable(text),
    }),
    pendingEmail: nullable(text),
    hasPassword: flag,
    addresses: nullable(addresses),
    addressesVersion: optional(text),
    twoFactor: nullable(shape({ provider, backupCodesLeft: whole })),
  }),
);

export const deletionCheck = data(shape({ obstacle: nullable(text) }));

export const devices = data(
  list(
    model<Device>('Device', {
      _id: text,
      name: text,
      kind: choice('browser', 'phone', 'tv'),
      createdAt: instant,
      lastSeenAt: instant,
      current: flag,
    }),
  ),
);

export const inbox = data(
  list(
    model<InboxMessage>('InboxMessage', {
      _id: text,
      to: text,
      subject: text,
      text,
      html: text,
      sentAt: instant,
    }),
  ),
);

const rate = model<Currency>('Currency', {
  value: decimal,
  base: optional(text),
  symbol: text,
  name: text,
  id: text,
  lastSync: nullable(decimal),
});
export const countries = shape({
  result: list(model<Country>('Country', { code: text, name: text })),
});
export const location = shape({ country_name: text, country_code: text, currency: rate });
export const currency = shape({ currency: rate });
export const countryChanged = shape({ country: text, country_name: text, currency: rate });
