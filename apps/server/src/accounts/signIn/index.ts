export { signInModule } from './routes';
