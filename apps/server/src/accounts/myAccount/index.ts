export { exportOf } from './export';
export { myAccountModule } from './routes';
