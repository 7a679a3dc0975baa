export interface Currency {
  /** Units of this currency for one US dollar. */
  value: number;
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

/** Dollar prices, for display. A charge uses the server's quote. */
export interface Prices {
  tokenUsd: number;
  /** Null while its source has never answered, which the token's price does not depend on. */
  bnbUsd: number | null;
  change24hPercent: number;
}
