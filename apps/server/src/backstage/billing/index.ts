export { billingModule } from './routes';
