export { guestListModule } from './routes';
