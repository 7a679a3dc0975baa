export { pricesModule } from './routes';
export { createPrices, type Price, type PriceSource } from './service';
