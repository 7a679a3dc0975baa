import { answers } from '@houselights/contracts/answers';
import * as field from '@houselights/contracts/schemas/fields';
import { object } from 'yup';
import { route, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { getUser, updateUser } from '../users';
import { createCurrencyOf } from './currency';
import { COUNTRIES, getCountry } from './list';
import { createLocate } from './locate';

export function countriesModule(
  platform: Pick<Platform, 'config' | 'db' | 'log' | 'now'>,
): ServerModule {
  const { db } = platform;
  const currencyOf = createCurrencyOf(platform);
  const locate = createLocate(platform);
  return {
    name: 'countries',
    routes: [
      route({
        method: 'GET',
        url: '/api/user/countries',
        access: 'public',
        summary: 'Every country, by name',
        answer: answers.countries,
        handler({ reply }) {
          reply.header('cache-control', 'public, max-age=86400');
          return { result: COUNTRIES };
        },
      }),
      route({
        method: 'GET',
        url: '/api/user/location',
        access: 'public',
        summary: 'The country of the caller’s network address',
        answer: answers.location,
        async handler({ request }) {
          const { code, name } = await locate(request);
          return { country_name: name, country_code: code, currency: await currencyOf(code) };
        },
      }),
      route({
        method: 'GET',
        url: '/api/user/currency',
        access: 'user',
        summary: 'The currency of the caller’s country',
        answer: answers.currency,
        async handler({ caller }) {
          return { currency: await currencyOf((await getUser(db, caller.userId)).country) };
        },
      }),
      route({
        method: 'PUT',
        url: '/api/user/changeCountry',
        access: 'optional',
        summary: 'Choose a country by name or code; it is saved for a signed-in caller',
        answer: answers.countryChanged,
        note: '`country` is the ISO code.',
        body: object({ country: field.country() }),
        async handler({ caller, body }) {
          const { code, name } = getCountry(body.country);
          if (caller)
            await db.transaction((tx) => updateUser(tx, caller.userId, { country: code }));
          return { country: code, country_name: name, currency: await currencyOf(code) };
        },
      }),
    ],
  };
}
