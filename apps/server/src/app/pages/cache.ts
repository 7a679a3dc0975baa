import { PAGE_PARAMETERS, type RenderedPage } from '@houselights/contracts/pages';
import { LRUCache } from 'lru-cache';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

export const PAGE_LIFETIME_S = 10;
const MAX_BYTES = 64 * 1024 * 1024;
/** A change is announced before it commits, so a page rendered just after may still be the old one. */
const UNSETTLED_MS = 1000;

export interface ServedPage extends Omit<RenderedPage, 'html'> {
  plain: Buffer;
  gzip: Buffer;
  br: Buffer;
}

export interface PageCache {
  /** Visitors who ask for one page at once share one rendering. `edition` names all else that it is drawn from. */
  get(path: string, edition?: string): Promise<ServedPage>;
  clear(): void;
}

/** At this quality Brotli takes about as long as gzip, and a page is a fifth smaller. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

const compressed = async (plain: Buffer): Promise<Pick<ServedPage, 'gzip' | 'br'>> => ({
  gzip: await promisify(gzip)(plain),
  br: await promisify(brotliCompress)(plain, BROTLI),
});

function withoutStrayParameters(address: string): string {
  const [path = '', ...query] = address.split('?');
  const given = new URLSearchParams(query.join('?'));
  const kept = new URLSearchParams([...given].filter(([name]) => PAGE_PARAMETERS.includes(name)));
  return kept.size > 0 ? `${path}?${String(kept)}` : path;
}

export function createPageCache(
  render: (path: string) => Promise<RenderedPage>,
  now: () => Date,
): PageCache {
  const kept = new LRUCache<string, ServedPage & { renderedAtMs: number }>({
    maxSize: MAX_BYTES,
    sizeCalculation: (page, key) =>
      page.plain.length + page.gzip.length + page.br.length + key.length,
  });
  const rendering = new Map<string, Promise<ServedPage>>();
  let settledAtMs = 0;

  async function renderAndKeep(path: string, key: string): Promise<ServedPage> {
    const renderedAtMs = now().getTime();
    const { html, ...rest } = await render(path);
    const plain = Buffer.from(html);
    const page = { ...rest, plain, ...(await compressed(plain)), renderedAtMs };
    if (page.shared && renderedAtMs >= settledAtMs) kept.set(key, page);
    return page;
  }

  return {
    async get(address, edition = '') {
      const path = withoutStrayParameters(address);
      const key = `${edition} ${path}`;
      const page = kept.get(key);
      if (page && now().getTime() - page.renderedAtMs < PAGE_LIFETIME_S * 1000) return page;
      const pending =
        rendering.get(key) ?? renderAndKeep(path, key).finally(() => rendering.delete(key));
      rendering.set(key, pending);
      return pending;
    },
    clear() {
      settledAtMs = now().getTime() + UNSETTLED_MS;
      kept.clear();
    },
  };
}
