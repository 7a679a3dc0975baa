export { reportsModule } from './routes';
export { fileReport } from './service';
export { reports } from './tables';
