export { pricesModule } from './routes';
export { createPrices, type AdjustablePrices, type Price, type PriceSource } from './service';
