export { noteSource } from '../runtime/navigation';
export { patientClient, useOffline } from './connection';
export { createCookieJar } from './cookieJar';
export { startEarlyFeatures } from './earlyFeatures';
export { createBrowserServices, fetchSite } from './services';
export { createStorage } from './storage';
export { adoptWords, fetchWords } from './words';
