import { answers } from '@houselights/contracts/answers';
import type { FastifyInstance } from 'fastify';
import { settleMode } from '../../demo/demo';
import { settleMoney } from '../../money/denomination';
import {
  closeGently,
  createHttpServer,
  openApiDocument,
  registerRoutes,
  route,
  type ServerModule,
} from '../../platform/http';
import { createLanguages, readLanguages } from '../../platform/languages';
import { monitoringModule } from '../../platform/monitoring';
import { pagesModule } from '../pages';
import {
  openPlatform,
  type Config,
  type OpenPlatform,
  type PlatformOverrides,
} from '../../platform/platform';
import { compose, type Composition } from './modules';

export interface Application extends Composition {
  platform: OpenPlatform;
  http: FastifyInstance;
  close(): Promise<void>;
}

function withOpenApi(modules: ServerModule[]): ServerModule[] {
  let document: ReturnType<typeof openApiDocument> | undefined;
  const describe = route({
    method: 'GET',
    url: '/api/openapi.json',
    access: 'public',
    summary: 'This document',
    answer: answers.openApi,
    note: 'An OpenAPI 3.1 document.',
    handler: () => (document ??= openApiDocument(all)),
  });
  const all: ServerModule[] = [...modules, { name: 'site', routes: [describe] }];
  return all;
}

/** The migrated database, every module and its calls. It neither listens nor takes jobs yet. */
export async function openApplication(
  config: Config,
  overrides?: PlatformOverrides,
): Promise<Application> {
  const platform = await openPlatform(config, createLanguages(readLanguages(config)), overrides);
  try {
    await platform.jobs.open();
    await settleMode(platform);
    await settleMoney(platform);
    const composition = await compose(platform);
    const http = await createHttpServer(platform);
    const monitoring = await monitoringModule(platform, http);
    const pages = await pagesModule(platform, http, composition.site);
    const modules = withOpenApi([...composition.modules, monitoring, pages]);
    const isServed = (module: ServerModule): boolean =>
      module === monitoring ||
      config.roles.includes('api') ||
      (config.roles.includes('ingest') && 'listen' in module);
    await platform.jobs.open();
    await registerRoutes(
      http,
      modules.filter(isServed).flatMap((module) => module.routes),
      composition.authenticate,
    );
    const close = async (): Promise<void> => {
      await Promise.all([closeGently(http), platform.jobs.close()]);
      for (const module of modules) await module.close?.();
      await platform.close();
    };
    return { ...composition, modules, platform, http, close };
  } catch (error) {
    await platform.close();
    throw error;
  }
}
