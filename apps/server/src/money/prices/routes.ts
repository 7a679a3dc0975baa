import { answers } from '@houselights/contracts/answers';
import { route, type ServerModule } from '../../platform/http';
import type { PriceSource } from './service';

export function pricesModule(prices: PriceSource): ServerModule {
  return {
    name: 'prices',
    notices: prices.notices,
    routes: [
      route({
        method: 'GET',
        url: '/api/buytoken/price',
        access: 'public',
        summary: 'The token’s price in the site’s currency',
        answer: answers.tokenPrice,
        note: 'The change is in percent.',
        async handler() {
          const { usd, change24hPercent, source } = await prices.latest('token');
          return { price: usd, priceChange24h: change24hPercent, source };
        },
      }),
      route({
        method: 'GET',
        url: '/api/buytoken/bnb-price',
        access: 'public',
        summary: 'The price of BNB in the site’s currency',
        answer: answers.bnbPrice,
        async handler() {
          const { usd, source } = await prices.latest('bnb');
          return { bnbPrice: usd, source };
        },
      }),
    ],
  };
}
