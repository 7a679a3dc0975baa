export { createMailer, type Mailer } from './mailer';
export { mailModule } from './routes';
export { openPool, readRelay } from './relay';
