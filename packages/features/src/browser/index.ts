export { createCookieJar } from './cookieJar';
export { createBrowserServices, fetchSite } from './services';
export { createStorage } from './storage';
