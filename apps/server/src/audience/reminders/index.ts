export { remindersModule } from './routes';
export { reminders } from './tables';
