export { watchingModule } from './routes';
export { recordPosition } from './service';
export { views } from './tables';
