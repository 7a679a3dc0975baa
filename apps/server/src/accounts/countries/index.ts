export { createExchangeRates } from './currency';
export { countryCodeOf, getCountry } from './list';
export { countriesModule } from './routes';
