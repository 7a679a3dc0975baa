export { newsletterModule } from './routes';
export { updateSubscribers } from './tables';
