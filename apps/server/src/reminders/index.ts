export { remindersModule } from './routes';
export { isReminded } from './service';
