export { watchingModule } from './routes';
export { recordPosition, recordViews } from './service';
