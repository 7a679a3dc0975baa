export { startTestSite, type TestSite } from './site';
