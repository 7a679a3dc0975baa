export { walletFields, walletModule } from './routes';
