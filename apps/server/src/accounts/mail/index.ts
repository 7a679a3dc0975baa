export { openCrowdMail } from './crowds';
export type { Membership } from './lists';
export { mailsTo } from './log';
export {
  BULK_MAIL,
  createMailer,
  type LoggingMailer,
  type Mailer,
  type Recipient,
  type WriteMail,
} from './mailer';
export { mailModule } from './routes';
export { openPool, readRelay } from './relay';
