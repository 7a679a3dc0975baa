export { remindersModule } from './routes';
