export { findNews, markAnnounced } from './announce';
export { notificationsModule } from './module';
export { announcements, notifications } from './tables';
