import { isUrl } from '@houselights/contracts/schemas/typed';

/** A link as people write one: `www.example.com/shop` is a web address, and `me@example.com` a mail address. */
export function withScheme(href: string): string {
  if (/^[^\s/:@]+@[^\s/:@]+\.\p{L}{2,}$/u.test(href)) return `mailto:${href}`;
  const site = /^(?:\/\/)?((?:[\p{L}\d-]+\.)+\p{L}{2,}(?::\d+)?(?:[/?#].*)?)$/u.exec(href);
  return site ? `https://${site[1]}` : href;
}

/** The host of an address that leads off the site. */
export function otherHost(address: string, siteUrl: string): string | null {
  const full = withScheme(address);
  if (!/^https?:/i.test(full) || !isUrl(full)) return null;
  const { host } = new URL(full);
  return host === new URL(siteUrl).host ? null : host;
}
