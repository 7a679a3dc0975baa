/** The one currency that a site's prices are set, shown, charged and booked in. Every `cents` counts its minor unit. */

export const DOLLAR = 'USD';

let current = DOLLAR;
let withTokens = true;

/** A program serves one site. The server, the web app and `HouselightsProvider` each call this with its `currency` and `tokens`. */
export function setSiteCurrency(code: string = DOLLAR, tokens = true): void {
  current = code;
  withTokens = tokens;
}

/** An ISO 4217 code: `USD` until `setSiteCurrency` gives another. */
export const siteCurrency = (): string => current;

/** False on a cards-only site, where the currency is the only money. */
export const hasTokens = (): boolean => withTokens;

const NO_DECIMALS = /BIF|CLP|DJF|GNF|ISK|JPY|KMF|KRW|MGA|PYG|RWF|UGX|VND|VUV|XAF|XOF|XPF/;
const THREE_DECIMALS = /BHD|IQD|JOD|KWD|LYD|OMR|TND/;

/** 2 for the euro, 0 for the yen, 3 for the Kuwaiti dinar. Not from `Intl`, whose answer differs between engines. */
export const minorDigits = (code: string = current): number =>
  NO_DECIMALS.test(code) ? 0 : THREE_DECIMALS.test(code) ? 3 : 2;

/** Minor units in one whole unit: 100, 1 or 1,000. */
export const minorPerUnit = (code: string = current): number => 10 ** minorDigits(code);
