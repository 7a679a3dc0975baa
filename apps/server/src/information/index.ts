export { informationModule } from './routes';
export { listPages, putPage } from './service';
