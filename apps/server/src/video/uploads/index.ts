export { uploadsModule } from './routes';
export { pendingPublications } from './tables';
