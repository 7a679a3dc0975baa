export { searchModule } from './routes';
