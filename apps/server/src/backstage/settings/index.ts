export { settingsModule } from './routes';
