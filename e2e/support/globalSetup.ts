import { startSite } from './site';

export default async function globalSetup() {
  if (process.env.E2E_URL) return undefined;
  const site = await startSite();
  process.env.E2E_URL = site.url;
  process.env.E2E_DATA_DIR = site.env.DATA_DIR;
  return site.stop;
}
