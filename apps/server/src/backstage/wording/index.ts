export { wordingModule } from './routes';
