export { createMailer, type Mailer } from './mailer';
export type { Mail } from './render';
export { mailModule } from './routes';
export { openPool, readRelay } from './relay';
