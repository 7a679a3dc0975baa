export type { Membership } from './lists';
export { createMailer, type Mailer, type WriteMail } from './mailer';
export { mailModule } from './routes';
export { openPool, readRelay } from './relay';
