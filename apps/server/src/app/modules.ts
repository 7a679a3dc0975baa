import type { Site } from '@houselights/contracts/site';
import type { Authenticate, ServerModule } from '../http';
import { createImages, imagesModule } from '../images';
import type { Platform } from '../platform';
import { createAuthenticate } from '../sessions';
import { readSite, siteModule } from '../site';
import { openStore } from '../store';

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

  const store = openStore(platform.config);
  const images = createImages(store);
  modules.push(imagesModule(store));

  return { site, modules, authenticate: createAuthenticate(platform) };
}
