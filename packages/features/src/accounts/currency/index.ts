export { currencyFeature, currencySynced, useCurrency } from './currency';
