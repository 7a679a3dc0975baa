export { useCountries } from './countries';
