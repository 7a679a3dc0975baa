export { updatesModule } from './routes';
