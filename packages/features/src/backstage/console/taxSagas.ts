import { t } from '@houselights/contracts/i18n';
import {
  readPercent,
  type PricesValues,
  type TaxRateValues,
} from '@houselights/contracts/schemas/tax';
import type { ExportValues, Seller } from '@houselights/contracts/tax';
import { createAction } from '@reduxjs/toolkit';
import { request, service } from '../../runtime/store';
import { announce, defineChanges, saveEdit, takeForm, takePress, type Edit } from '../changes';

export const TAX = '/api/admin/tax';
export const INVOICES = '/api/admin/invoices';

export const taxEvents = {
  sellerSubmitted: createAction<Edit<Seller>>('console/sellerSubmitted'),
  taxPricesSubmitted: createAction<PricesValues>('console/taxPricesSubmitted'),
  taxRateSubmitted: createAction<Edit<TaxRateValues>>('console/taxRateSubmitted'),
  taxRateRemoved: createAction<string>('console/taxRateRemoved'),
  accountsAsked: createAction<ExportValues>('console/accountsAsked'),
};

function* save(url: string, edit: Edit<object>): Generator {
  yield* saveEdit(`${TAX}/${url}`, edit);
  yield* announce(t('Saved.'));
}

/** A field that opened empty began from no rate, which differs from any that is stored. */
const inNumbers = ({
  digitalPercent = '',
  physicalPercent = '',
}: Partial<TaxRateValues>): object => ({
  digitalPercent: readPercent(digitalPercent) ?? -1,
  physicalPercent: readPercent(physicalPercent) ?? -1,
});

const saveRate = ({ values, startedFrom }: Edit<TaxRateValues>): Generator =>
  save(`rates/${values.country}`, {
    values: inNumbers(values),
    startedFrom: startedFrom && inNumbers(startedFrom),
  });

function* removeRate(country: string): Generator {
  yield* request({ method: 'DELETE', url: `${TAX}/rates/${country}` });
  yield* announce(t('The rates are removed.'));
}

function* saveAccounts({ from, to, rows }: ExportValues): Generator {
  const file = yield* request<Blob>({
    url: '/api/admin/accounting.csv',
    params: { from, to, rows },
    responseType: 'blob',
  });
  (yield* service('saveFile'))(`${rows}-${from}-${to}.csv`, file);
}

export const taxFeature = defineChanges('consoleTax', function* () {
  yield* takeForm(taxEvents.sellerSubmitted, (edit) => save('seller', edit));
  yield* takeForm(taxEvents.taxPricesSubmitted, ({ tax }) =>
    save('prices', { values: { included: tax === 'included' } }),
  );
  yield* takeForm(taxEvents.taxRateSubmitted, saveRate);
  yield* takePress(taxEvents.taxRateRemoved, removeRate, (country) => country);
  yield* takeForm(taxEvents.accountsAsked, saveAccounts);
});
