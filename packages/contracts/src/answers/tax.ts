import {
  INVOICE_KINDS,
  type InvoiceSummary,
  type Seller,
  type TaxInfo,
  type TaxRate,
  type TaxSetup,
} from '../tax';
import {
  choice,
  data,
  decimal,
  flag,
  instant,
  list,
  model,
  nullable,
  page,
  text,
  whole,
} from './kit';

export const taxInfo = data(
  model<TaxInfo>('TaxInfo', { kept: flag, included: flag, country: nullable(text) }),
);

export const taxSetup = data(
  model<TaxSetup>('TaxSetup', {
    included: flag,
    seller: model<Seller>('Seller', {
      name: text,
      address: text,
      country: text,
      timeZone: text,
      vatNumber: text,
      note: text,
    }),
    rates: list(
      model<TaxRate>('TaxRate', {
        country: text,
        digitalPercent: decimal,
        physicalPercent: decimal,
      }),
    ),
  }),
);

const invoice = model<InvoiceSummary>('InvoiceSummary', {
  _id: text,
  kind: choice(...INVOICE_KINDS),
  orderId: text,
  title: text,
  issuedAt: instant,
  buyer: text,
  country: nullable(text),
  totalCents: nullable(whole),
  taxCents: nullable(whole),
  currency: text,
  url: text,
});

export const invoicePage = page(invoice);
