export { myAccountModule } from './routes';
