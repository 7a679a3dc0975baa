export { watchingModule } from './routes';
export { positionsOf, recordPosition } from './service';
export { views } from './tables';
