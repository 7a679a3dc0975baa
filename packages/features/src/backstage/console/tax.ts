import type { AnswerData, AnswerRow } from '@houselights/contracts/answers';
import type { PricesValues, TaxRateValues } from '@houselights/contracts/schemas/tax';
import type { Paged } from '@houselights/contracts/studio';
import type { ExportValues, InvoiceSummary, Seller, TaxSetup } from '@houselights/contracts/tax';
import { useCountries } from '../../accounts/countries';
import { useInvoiceFiles } from '../../money/invoices';
import { useForm, type FormBinding } from '../../runtime/forms';
import { useData, usePaged, type Data } from '../backstage';
import { useEditForm, useWorking } from '../changes';
import { INVOICES, TAX, taxEvents as events, taxFeature } from './taxSagas';

interface TaxPage extends Data<TaxSetup>, ReturnType<typeof useCountries> {
  seller: FormBinding<Seller>;
  prices: FormBinding<PricesValues>;
  rate: FormBinding<TaxRateValues>;
  working: string[];
  onRemove(country: string): void;
}

export function useTaxSetup(): TaxPage {
  const [working, send] = useWorking(taxFeature);
  return {
    ...useData<AnswerData<'taxSetup'>>(TAX),
    ...useCountries(),
    seller: useEditForm(taxFeature, events.sellerSubmitted.type, events.sellerSubmitted),
    prices: useForm(taxFeature, events.taxPricesSubmitted.type, events.taxPricesSubmitted),
    rate: useEditForm(taxFeature, events.taxRateSubmitted.type, events.taxRateSubmitted),
    working,
    onRemove: (country) => send(events.taxRateRemoved(country)),
  };
}

interface InvoicesPage extends ReturnType<typeof useInvoiceFiles> {
  records: Paged<InvoiceSummary>;
  accounts: FormBinding<ExportValues>;
}

export function useInvoices(): InvoicesPage {
  return {
    ...useInvoiceFiles(),
    records: usePaged<AnswerRow<'invoicePage'>>(INVOICES),
    accounts: useForm(taxFeature, events.accountsAsked.type, events.accountsAsked),
  };
}
