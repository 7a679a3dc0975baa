export { currencyFeature, currencySynced, isDoubtful, useCurrency } from './currency';
