import type { Instant } from './api';
import { numberFormat } from './formats';

/** Rates are whole millionths, so that 8.875 % is exact. */
export const PPM_PER_PERCENT = 10_000;

/** Stands where a rate's country would, for every country with no rate of its own. */
export const ELSEWHERE = 'elsewhere';

/** "19%", "5,5 %" */
export const formatTaxPercent = (percent: number): string =>
  numberFormat({ style: 'percent', maximumFractionDigits: 4 }).format(percent / 100);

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
  /** In the minor unit of `currency`, and below zero on a credit note. */
  totalCents: number;
  taxCents: number;
  currency: string;
  /** The PDF, which needs the caller's token. */
  url: string;
}
