export { newsletterModule } from './routes';
