export { pairingModule } from './routes';
