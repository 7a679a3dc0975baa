export { watchingModule } from './routes';
export { recordPosition, recordViews } from './service';
export { views } from './tables';
