export { siteModule } from './routes';
export { readSite } from './settings';
