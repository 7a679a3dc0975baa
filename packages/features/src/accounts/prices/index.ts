export { pricesFeature, pricesWanted, usePrices } from './prices';
