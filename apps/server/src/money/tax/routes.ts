import { answers } from '@houselights/contracts/answers';
import { percentProblem, sellerSchema } from '@houselights/contracts/schemas/tax';
import { ELSEWHERE, PPM_PER_PERCENT, type TaxRate } from '@houselights/contracts/tax';
import { eq, type SQL } from 'drizzle-orm';
import { boolean, number, object, string, type NumberSchema } from 'yup';
import { getCountry } from '../../accounts/countries';
import { describeAct } from '../../catalogue/audit';
import { editFields, mergeEdit, route, takeTurns, type ServerModule } from '../../platform/http';
import type { Db, Platform, Tx } from '../../platform/platform';
import { readSetup, readTaxInfo } from './setup';
import { taxRates, taxSetup } from './tables';
import { readVatNumber } from './vatNumbers';

const PATH = '/api/admin/tax';
const change = { access: 'admin', staff: ['finance'], answer: answers.done } as const;
const rateParams = object({ country: string().required().max(100) });

const toPpm = (percent: number): number => Math.round(percent * PPM_PER_PERCENT);

const percent = (): NumberSchema<number> =>
  number()
    .typeError(percentProblem)
    .required(percentProblem)
    .min(0, percentProblem)
    .max(100, percentProblem)
    .test('places', percentProblem, (given) => toPpm(given) / PPM_PER_PERCENT === given);

const codeOf = (country: string): string =>
  country === ELSEWHERE ? ELSEWHERE : getCountry(country).code;

async function listRates(db: Db, where?: SQL): Promise<TaxRate[]> {
  const rows = await db.select().from(taxRates).where(where).orderBy(taxRates.country);
  return rows.map(({ country, digitalPpm, physicalPpm }) => ({
    country,
    digitalPercent: digitalPpm / PPM_PER_PERCENT,
    physicalPercent: physicalPpm / PPM_PER_PERCENT,
  }));
}

async function saveSetup(tx: Tx, set: typeof taxSetup.$inferInsert): Promise<void> {
  await tx.insert(taxSetup).values(set).onConflictDoUpdate({ target: taxSetup.id, set });
}

export function taxModule({ db }: Pick<Platform, 'db'>): ServerModule {
  return {
    name: 'tax',
    routes: [
      route({
        method: 'GET',
        url: '/api/tax',
        access: 'public',
        summary: 'Whether the site charges tax, and whether its prices include it',
        answer: answers.taxInfo,
        handler: async () => ({ data: await readTaxInfo(db) }),
      }),
      route({
        method: 'GET',
        url: PATH,
        access: 'admin',
        staff: ['finance'],
        summary: 'The seller’s details and the tax rates',
        answer: answers.taxSetup,
        handler: async () => ({ data: { ...(await readSetup(db)), rates: await listRates(db) } }),
      }),
      route({
        ...change,
        method: 'PUT',
        url: `${PATH}/seller`,
        summary: 'Change the seller’s details',
        note: 'Invoices that have been issued keep the old ones.',
        body: sellerSchema().shape(editFields),
        async handler({ body: { startedFrom, ...sent }, request }) {
          await db.transaction(async (tx) => {
            await takeTurns(tx, 'tax seller');
            const { seller } = await readSetup(tx);
            // The first form opens on guesses, and leaving one alone chooses it.
            const merged = mergeEdit(seller, sent, seller.name ? startedFrom : undefined);
            const country = getCountry(merged.country).code;
            const vatNumber = readVatNumber(merged.vatNumber, country, 'vatNumber');
            await saveSetup(tx, { seller: { ...merged, country, vatNumber } });
            describeAct(request, { subject: merged.name });
          });
          return {};
        },
      }),
      route({
        ...change,
        method: 'PUT',
        url: `${PATH}/prices`,
        summary: 'Choose whether prices include tax',
        body: object({ included: boolean().required() }),
        async handler({ body: { included } }) {
          await db.transaction((tx) => saveSetup(tx, { included }));
          return {};
        },
      }),
      route({
        ...change,
        method: 'PUT',
        url: `${PATH}/rates/:country`,
        summary: 'Set a country’s tax rates',
        note: '`elsewhere` stands for every country with no rates of its own.',
        params: rateParams,
        body: object({ digitalPercent: percent(), physicalPercent: percent(), ...editFields }),
        async handler({ params, body: { startedFrom, ...sent }, request }) {
          const country = codeOf(params.country);
          await db.transaction(async (tx) => {
            await takeTurns(tx, `tax rate ${country}`);
            const [stored] = await listRates(tx, eq(taxRates.country, country));
            const rate = mergeEdit(stored ?? sent, sent, stored && startedFrom);
            const set = {
              digitalPpm: toPpm(rate.digitalPercent),
              physicalPpm: toPpm(rate.physicalPercent),
            };
            await tx
              .insert(taxRates)
              .values({ country, ...set })
              .onConflictDoUpdate({ target: taxRates.country, set });
            const subject = `${country}: ${rate.digitalPercent}% / ${rate.physicalPercent}%`;
            describeAct(request, { subject });
          });
          return {};
        },
      }),
      route({
        ...change,
        method: 'DELETE',
        url: `${PATH}/rates/:country`,
        summary: 'Remove a country’s tax rates',
        params: rateParams,
        async handler({ params, request }) {
          const country = codeOf(params.country);
          await db.delete(taxRates).where(eq(taxRates.country, country));
          describeAct(request, { subject: country });
          return {};
        },
      }),
    ],
  };
}
