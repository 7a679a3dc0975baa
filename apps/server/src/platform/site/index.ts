export { storeBrandAssets } from './brandAssets';
export { storeBrandFile } from './brandFile';
export { siteModule } from './routes';
export { readSite } from './settings';
