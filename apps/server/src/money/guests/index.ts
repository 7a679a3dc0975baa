export { guestFields } from './adopt';
export { guestsModule } from './module';
