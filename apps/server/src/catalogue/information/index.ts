export { requireConsent } from './consent';
export { setPages } from './links';
export { informationModule } from './routes';
export { listEditablePages, listPages, putPage } from './service';
