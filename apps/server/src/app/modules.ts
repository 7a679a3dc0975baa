import type { Site } from '@houselights/contracts/site';
import type { Authenticate, ServerModule } from '../http';
import type { Platform } from '../platform';
import { readSite, siteModule } from '../site';

export interface Composition {
  site: Site;
  modules: ServerModule[];
  authenticate: Authenticate;
}

/** Builds every module, lowest first, and hands each what it needs of the others. */
export async function compose(platform: Platform): Promise<Composition> {
  const site = readSite(platform.config);
  const modules: ServerModule[] = [];

  modules.push(siteModule(platform, site));

  return { site, modules, authenticate: async () => null };
}
