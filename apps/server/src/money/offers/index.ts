export { offersModule } from './routes';
