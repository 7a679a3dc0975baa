/** How large a sum can sensibly be in each currency, and what a card can be charged. */
import { minorDigits, minorPerUnit, siteCurrency } from './currency';

/** By the power of ten that is nearest to a dollar's worth. A currency that is not here is near the dollar. */
const MAGNITUDES = [
  /AED|BOB|BRL|BWP|CNY|CZK|DKK|ETB|GHS|GTQ|HKD|HNL|LSL|MAD|MDL|MOP|MVR|MXN|MYR|NAD|NIO|NOK|PEN|PLN|QAR|RON|SAR|SBD|SCR|SEK|SLE|SZL|THB|TJS|TTD|TWD|ZAR|ZMW/,
  /AFN|ALL|AMD|BDT|CVE|DJF|DOP|DZD|EGP|GMD|GYD|HTG|HUF|INR|ISK|JMD|JPY|KES|KGS|LKR|LRD|MKD|MUR|MZN|NPR|PHP|PKR|RSD|RUB|SRD|TRY|UAH|UYU|VUV|XPF|YER/,
  /AOA|ARS|BIF|CDF|CLP|COP|CRC|IQD|KHR|KMF|KRW|KZT|MGA|MMK|MNT|MWK|NGN|RWF|SOS|TZS|UGX|XAF|XOF/,
  /GNF|IDR|LAK|LBP|PYG|UZS|VND/,
];

/** A round sum of about the size of so many US cents, for limits and suggestions: 500 gives €5, ¥500 or ₩5,000. It is no exchange rate. */
export function roundSum(usCents: number, code: string = siteCurrency()): number {
  const magnitude = MAGNITUDES.findIndex((codes) => codes.test(code)) + 1;
  return (usCents * 10 ** (magnitude + minorDigits(code))) / 100;
}

/** In whole units, where it is not 0.50: Stripe's minimum, or for the dinars and the rial over half a dollar's worth. */
const LEAST: Record<string, number> = {
  AED: 2,
  BGN: 1,
  BHD: 0.25,
  CZK: 15,
  DKK: 2.5,
  GBP: 0.3,
  HKD: 4,
  HUF: 175,
  JOD: 0.5,
  JPY: 50,
  KWD: 0.25,
  MXN: 10,
  MYR: 2,
  NOK: 3,
  OMR: 0.25,
  PLN: 2,
  RON: 2,
  SEK: 3,
  THB: 10,
};
const LEAST_IS_HALF = /AUD|BRL|CAD|CHF|EUR|INR|NZD|SGD|USD/;

/** In minor units. Where Stripe names no minimum it wants about half a dollar's worth, so this is a guess. */
export function leastCardCharge(code: string = siteCurrency()): number {
  const units = LEAST[code] ?? (LEAST_IS_HALF.test(code) ? 0.5 : null);
  return units === null ? roundSum(100, code) : Math.round(units * minorPerUnit(code));
}

/** Stripe counts these in hundredths, though they have none. */
const cardUnits = (code: string): number => (code === 'ISK' || code === 'UGX' ? 100 : 1);

/** Minor units as Stripe counts them, and back. */
export const toCardAmount = (cents: number, code: string = siteCurrency()): number =>
  cents * cardUnits(code);
export const fromCardAmount = (amount: number, code: string = siteCurrency()): number =>
  Math.floor(amount / cardUnits(code));

/** What a card's charges and refunds must be a multiple of: 10 with three decimals, else 1. */
export const cardStep = (code: string = siteCurrency()): number =>
  minorDigits(code) === 3 ? 10 : 1;

/** Rounded down to what a card can be charged or refunded. */
export const chargeable = (cents: number, code: string = siteCurrency()): number =>
  cents - (cents % cardStep(code));

/** In minor units: Stripe takes eight digits. */
export const mostCardCharge = (code: string = siteCurrency()): number =>
  chargeable(fromCardAmount(99_999_999, code), code);

export interface PriceRange {
  minCents: number;
  maxCents: number;
}

/** Limits of about so many US cents, within what a card can pay. They follow the site's currency, so read them late. */
export const cardRange = (minUsCents: number, maxUsCents: number): PriceRange => ({
  get minCents() {
    return Math.max(leastCardCharge(), minUsCents && roundSum(minUsCents));
  },
  get maxCents() {
    return Math.min(mostCardCharge(), roundSum(maxUsCents));
  },
});
