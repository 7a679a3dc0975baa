export { applicationsModule } from './routes';
export { artistApplications } from './tables';
export { holderOfAddress } from './service';
