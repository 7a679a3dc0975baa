export interface Currency {
  /** Units of this currency for one of `base`. */
  value: number;
  /** The site's currency, where that is not the US dollar. */
  base?: string;
  symbol: string;
  name: string;
  /** ISO 4217. */
  id: string;
  /** When the rate was fetched, in milliseconds since 1970. */
  lastSync: number | null;
}

export const DEFAULT_CURRENCY: Currency = {
  value: 1,
  symbol: '$',
  name: 'US Dollar',
  id: 'USD',
  lastSync: null,
};

/** In whole units of the site's currency, for display. A charge uses the server's quote. */
export interface Prices {
  tokenUsd: number;
  /** Null while its source has never answered, which the token's price does not depend on. */
  bnbUsd: number | null;
  change24hPercent: number;
}
