export { requireConsent } from './consent';
export { informationModule } from './routes';
export { deletePage, listEditablePages, listPages, putPage } from './service';
