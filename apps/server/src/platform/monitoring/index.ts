export { monitoringModule } from './module';
