export { listQuery, RUNNING_ORDER } from './lists';
export { browseModule } from './routes';
