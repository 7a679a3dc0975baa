export type { Membership } from './lists';
export { BULK_MAIL, createMailer, type Mailer, type Recipient, type WriteMail } from './mailer';
export { mailModule } from './routes';
export { openPool, readRelay } from './relay';
