export { getCountry } from './list';
export { countriesModule } from './routes';
