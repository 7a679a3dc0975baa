import type { Instant } from './api';
import { minorDigits, minorPerUnit, siteCurrency } from './currency';
import { numberFormat } from './formats';
import { formatCents } from './money';

/** Rates are whole millionths, so that 8.875 % is exact. */
export const PPM_PER_PERCENT = 10_000;

/** Stands where a rate's country would, for every country with no rate of its own. */
export const ELSEWHERE = 'elsewhere';

/** "19%", "5,5 %" */
export const formatTaxPercent = (percent: number): string =>
  numberFormat({ style: 'percent', maximumFractionDigits: 4 }).format(percent / 100);

/** An amount in the currency of its order. A site with no card sales may have changed its own since. */
export function formatInvoiced(cents: number, currency: string): string {
  if (currency === siteCurrency()) return formatCents(cents);
  const minimumFractionDigits = minorDigits(currency);
  const format = numberFormat({ style: 'currency', currency, minimumFractionDigits });
  return format.format(cents / minorPerUnit(currency));
}

/** A buyer who wants the invoice made out to a business. */
export interface Business {
  name: string;
  /** Empty for a business that has none. */
  vatNumber: string;
  address?: string;
}

/** What a paying form has to know about tax. */
export interface TaxInfo {
  /** Whether the site has any rate. */
  kept: boolean;
  /** Whether prices include tax. If not, it comes on top. */
  included: boolean;
  /** The seller's, whose rate applies to a buyer whose country is not known. */
  country: string | null;
}

export interface TaxRate {
  /** An ISO code, or `ELSEWHERE`. */
  country: string;
  digitalPercent: number;
  physicalPercent: number;
}

/** Who sells, as invoices say it. Each is empty until it is set. */
export interface Seller {
  name: string;
  address: string;
  country: string;
  /** Where an invoice's date, and a day of the accountant's file, begins. Empty for UTC. */
  timeZone: string;
  vatNumber: string;
  /** Printed at the foot: a register's entry, or why no tax is charged. */
  note: string;
}

export interface TaxSetup {
  included: boolean;
  seller: Seller;
  rates: TaxRate[];
}

export const INVOICE_KINDS = ['invoice', 'creditNote'] as const;
export type InvoiceKind = (typeof INVOICE_KINDS)[number];

/** An invoice or a credit note, in a list. */
export interface InvoiceSummary {
  /** Its number, such as `INV-000012`. */
  _id: string;
  kind: InvoiceKind;
  orderId: string;
  /** What the order was for. */
  title: string;
  issuedAt: Instant;
  buyer: string;
  country: string | null;
  /** In the minor unit of `currency`, and below zero on a credit note. Null for tokens of unknown worth. */
  totalCents: number | null;
  taxCents: number | null;
  currency: string;
  /** The PDF, which needs the caller's token. */
  url: string;
}

/** An order's PDFs, which need the caller's token. Only a paid sale has an invoice. */
export interface InvoiceLinks {
  invoiceUrl?: string;
  /** Set once any of it has been refunded. The file has a credit note for each refund. */
  creditNoteUrl?: string;
}

/** What the accountant's file is to hold. */
export interface ExportValues {
  /** Days, as `2026-03-31`, both included. */
  from: string;
  to: string;
  rows: 'lines' | 'totals';
}
