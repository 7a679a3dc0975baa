export { accountModule } from './routes';
