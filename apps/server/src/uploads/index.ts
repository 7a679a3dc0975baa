export { uploadsModule } from './routes';
