import type { Site } from '@houselights/contracts/site';
import { createHash } from 'node:crypto';

const originOf = (address: string | null | undefined): string[] =>
  address && URL.canParse(address) ? [new URL(address).origin] : [];

/** The SDK's address gives only a loader, which fetches the rest from these. */
const FACEBOOK_SCRIPTS = ['https://connect.facebook.net', 'https://static.xx.fbcdn.net'];

/** The content security policy. Cached pages rule out nonces, so inline scripts go by their hashes. */
export function pagePolicy(
  site: Site,
  inlineScripts: string[],
  mediaUrl?: string,
  framedBy: string[] = [],
): string {
  const hashes = inlineScripts.map(
    (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  const facebookScripts = site.facebook
    ? [...new Set([...originOf(site.facebook.sdkUrl), ...FACEBOOK_SCRIPTS])]
    : [];
  const facebook = site.facebook
    ? [...facebookScripts, 'https://facebook.com', 'https://*.facebook.com']
    : [];
  const media = originOf(mediaUrl);
  const directives = {
    'default-src': ["'self'"],
    'script-src': ["'self'", ...hashes, ...facebookScripts],
    // Emotion writes style elements.
    'style-src': ["'self'", "'unsafe-inline'"],
    'img-src': ["'self'", 'data:', 'blob:', ...media, ...originOf(site.logoUrl), ...facebook],
    // The brand editor previews a font before it is saved.
    'font-src': ["'self'", 'data:'],
    'media-src': ["'self'", 'blob:', ...media],
    'worker-src': ["'self'", 'blob:'],
    'connect-src': ["'self'", site.url.replace(/^http/, 'ws'), ...media, ...facebook],
    'frame-src': ["'self'", ...facebook],
    'frame-ancestors': ["'self'", ...framedBy],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}
