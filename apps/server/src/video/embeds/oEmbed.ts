import type { Answer } from '@houselights/contracts/answers';
import type { Item } from '@houselights/contracts/catalogue';
import { EMBED_SIZES, embedSnippet, type EmbedLook } from '@houselights/contracts/embeds';
import type { Site } from '@houselights/contracts/site';

const PAGE = /^\/(?:video|program|embed)\/([\da-f-]{36})(?:\/(play|preview|tickets))?\/?$/i;

/** What one of this site's addresses would embed, if anything. */
export function embedAt(address: string, hosts: string[]): { id: string; look: EmbedLook } | null {
  const url = URL.canParse(address) ? new URL(address) : null;
  const [, id, part] = (url && hosts.includes(url.host) && PAGE.exec(url.pathname)) || [];
  return id ? { id, look: part === 'tickets' ? 'tickets' : 'player' } : null;
}

export function describeEmbed(
  site: Site,
  item: Item,
  look: EmbedLook,
  { maxwidth = Infinity, maxheight = Infinity }: { maxwidth?: number; maxheight?: number },
): Answer<'oEmbed'> {
  const { width, height } = EMBED_SIZES[look];
  const scale = Math.min(1, maxwidth / width, maxheight / height);
  const scaled = (lengthPx: number): number => Math.max(1, Math.round(lengthPx * scale));
  // A player keeps its shape. A button needs its height however narrow it is.
  const size =
    look === 'player'
      ? { width: scaled(width), height: scaled(height) }
      : { width: Math.min(width, maxwidth), height: Math.min(height, maxheight) };
  const { star, artwork } = item;
  const thumbnail = artwork && largestFit(artwork, maxwidth, maxheight);
  return {
    version: '1.0',
    type: look === 'player' ? 'video' : 'rich',
    title: item.title,
    html: embedSnippet(site.url, item, look, size),
    ...size,
    provider_name: site.name,
    provider_url: site.url,
    ...(star && { author_name: star.title, author_url: `${site.url}/${star.urlId}` }),
    ...(thumbnail && {
      thumbnail_url: new URL(thumbnail.url, site.url).href,
      thumbnail_width: thumbnail.width,
      thumbnail_height: thumbnail.height,
    }),
  };
}

/** The maximums hold for the thumbnail too. */
function largestFit(
  { srcSet, width, height }: NonNullable<Item['artwork']>,
  maxWidth: number,
  maxHeight: number,
): { url: string; width: number; height: number } | undefined {
  return [...(srcSet ?? '').matchAll(/(\S+) (\d+)w/g)]
    .map(([, url = '', at]) => ({
      url,
      width: Number(at),
      height: Math.round((Number(at) * height) / width),
    }))
    .findLast((size) => size.width <= maxWidth && size.height <= maxHeight);
}
