import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { billingSchema, type BillingValues } from '@houselights/contracts/schemas/billing';
import { createHash } from 'node:crypto';
import { string } from 'yup';
import { countryCodeOf, getCountry } from '../countries';
import { refuse, route, type Route } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { lockUser, updateUser } from '../users';
import type { AccountServices } from './services';

/** Sorted, because the database keeps no order of keys. */
export function versionOf(addresses: BillingValues | null): string {
  const text = JSON.stringify(addresses, Object.keys(addresses ?? {}).sort());
  return createHash('sha256').update(text).digest('base64url');
}

export function addressesRoute(
  { db }: Pick<Platform, 'db'>,
  { describeUser }: AccountServices,
): Route {
  return route({
    method: 'PUT',
    url: '/api/user/addresses',
    access: 'user',
    summary: 'Set the caller’s billing and shipping addresses',
    answer: answers.user,
    note: '409 if `version` is given and is no longer the account’s `addressesVersion`.',
    body: billingSchema({ codeOf: countryCodeOf }).shape({ version: string().max(100) }),
    async handler({ caller: { userId }, body: { version, ...body } }) {
      const user = await db.transaction(async (tx) => {
        const saved = (await lockUser(tx, userId)).addresses;
        const addresses = {
          ...body,
          shipping_name: body.shipping_name ?? saved?.shipping_name,
          billing_country: getCountry(body.billing_country, 'billing_country').code,
          shipping_country: getCountry(body.shipping_country, 'shipping_country').code,
        };
        // Sending again what is already saved, after a lost answer, overwrites nothing.
        if (version && ![version, versionOf(addresses)].includes(versionOf(saved)))
          throw refuse.conflict(
            t(
              'Your addresses were changed elsewhere since this page was opened. Check them, and save again.',
            ),
          );
        return updateUser(tx, userId, { addresses });
      });
      return { data: await describeUser(user) };
    },
  });
}
