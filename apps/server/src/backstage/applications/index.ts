export { applicationsModule } from './routes';
export { artistApplications } from './tables';
