import { answers } from '@houselights/contracts/answers';
import type { Settings } from '@houselights/contracts/console';
import { MAX_BRAND_BYTES } from '@houselights/contracts/schemas/brand';
import {
  brandingSchema,
  linksSchema,
  minimumsSchema,
  plansSchema,
  priceSchema,
} from '@houselights/contracts/schemas/console';
import { consentSchema, hostingSchema } from '@houselights/contracts/schemas/membership';
import { navigationSchema } from '@houselights/contracts/schemas/navigation';
import type { Site } from '@houselights/contracts/site';
import { boolean, object, type AnyObjectSchema } from 'yup';
import { describeAct } from '../../catalogue/audit';
import { editFields, route, type Route, type ServerModule } from '../../platform/http';
import { MAX_IMAGE_BYTES, toImage, type Images } from '../../platform/images';
import type { Platform } from '../../platform/platform';
import { storeBrandAssets } from '../../platform/site';
import type { MediaStorage } from '../../platform/storage';
import type { AdjustablePrices } from '../../money/prices';
import { openPlans } from './plans';
import { openSettings } from './service';

const PATH = '/api/admin/settings';
const LOGO_WIDTH = 480;
const change = {
  access: 'admin',
  answer: answers.done,
  note: 'Every process applies it at once.',
} as const;

/** The short values of a section, for the audit log. */
const inWords = (values: object): string =>
  Object.values(values)
    .filter((value) => typeof value === 'string' && value)
    .join(', ')
    .slice(0, 300);

interface Given {
  site: Site;
  storage: MediaStorage;
  images: Images;
  prices: AdjustablePrices;
}

/** Build it last: what `site` holds by then is what a section falls back on. */
export async function settingsModule(
  platform: Platform,
  { site, storage, images, prices }: Given,
): Promise<ServerModule> {
  const settings = await openSettings(platform, site, prices);

  const section = (name: keyof Settings, body: AnyObjectSchema, summary: string): Route =>
    route({
      ...change,
      method: 'PUT',
      url: `${PATH}/${name}`,
      summary,
      body: body.shape(editFields),
      async handler({ body: edit, request }) {
        const { startedFrom, ...values } = edit as { startedFrom?: Record<string, unknown> };
        await settings.save(name, values as Required<Settings>[keyof Settings], startedFrom);
        describeAct(request, { subject: inWords(values) });
        return {};
      },
    });

  return {
    name: 'console',
    routes: [
      route({
        method: 'GET',
        url: PATH,
        access: 'admin',
        summary: 'The settings in force',
        answer: answers.settings,
        handler: () => ({ data: settings.current() }),
      }),
      route({
        ...change,
        method: 'PUT',
        url: `${PATH}/branding`,
        summary: 'Change the branding',
        body: brandingSchema().shape(editFields),
        // The brand that an edit began from holds only paths, and fits in the margin.
        maxBodyBytes: MAX_BRAND_BYTES + 64 * 1024,
        async handler({ body: { name, brand, startedFrom }, request }) {
          const stored = brand && (await storeBrandAssets(storage, brand));
          await settings.save('branding', { name, brand: stored }, startedFrom);
          describeAct(request, { subject: name });
          return {};
        },
      }),
      section('links', linksSchema(), 'Change the outside links'),
      section('plans', plansSchema(), 'Change the plans’ benefits'),
      section('hosting', hostingSchema(), 'Change who may host'),
      section('consent', consentSchema(), 'Change the consent at checkout'),
      section('navigation', navigationSchema(), 'Change the navigation and the footer'),
      section('checklist', object({ hidden: boolean().required() }), 'Hide or show the checklist'),
      ...(await openPlans(platform, site)),
      section('minimums', minimumsSchema(), 'Change the field minimums'),
      section('price', priceSchema(), 'Change the token’s price source'),
      route({
        ...change,
        method: 'PUT',
        url: `${PATH}/logo`,
        summary: 'Change the logo',
        rawBody: { maxBytes: MAX_IMAGE_BYTES },
        async handler({ request: { body } }) {
          const logo = await images.save(Buffer.isBuffer(body) ? body : Buffer.alloc(0), {
            maxWidth: LOGO_WIDTH,
          });
          await settings.save('logo', { url: toImage(logo).url, aspect: logo.width / logo.height });
          return {};
        },
      }),
      route({
        ...change,
        method: 'DELETE',
        url: `${PATH}/logo`,
        summary: 'Remove the logo',
        handler: () => settings.save('logo', { url: null }).then(() => ({})),
      }),
    ],
  };
}
