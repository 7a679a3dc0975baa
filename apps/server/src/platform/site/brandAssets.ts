import { t } from '@houselights/contracts/i18n';
import type { Brand } from '@houselights/contracts/site';
import { createHash } from 'node:crypto';
import sharp from 'sharp';
import { refuse, Refused } from '../http';
import { decodePicture } from '../images';
import type { MediaStorage } from '../storage';

/** Twice the widest that each is shown, in pixels. */
const WIDTHS = { logo: 640, login: 1920, plans: 960 };
/** An SVG is never opened here, because it can name other files. */
const KEPT_AS_SENT: Record<string, string> = { 'font/woff2': 'woff2', 'image/svg+xml': 'svg' };
const ASSET_FIELDS = ['file', 'boldFile', 'picture', 'lightPicture'];

async function isStored(storage: MediaStorage, key: string): Promise<boolean> {
  const file = await storage.open(key, { start: 0, end: 0 });
  file?.body?.destroy();
  return file !== null;
}

async function toWebp(file: Buffer, maxWidth: number): Promise<Buffer> {
  const { data, raw } = await decodePicture(file, maxWidth);
  return sharp(data, { raw }).webp({ quality: 88, effort: 2 }).toBuffer();
}

/** The key comes from the content, so every process and every repeat of a save arrives at the same one. */
async function store(storage: MediaStorage, address: string, maxWidth: number): Promise<string> {
  const [, type, base64 = ''] = /^data:(.+?);base64,(.*)$/.exec(address) ?? [];
  if (!type) {
    if (await isStored(storage, address.replace('/media/', ''))) return address;
    throw refuse.invalid(
      t('This site has no such file. Use the brand file that the Theme page saved.'),
    );
  }
  const extension = KEPT_AS_SENT[type];
  const hash = createHash('sha256').update(`${maxWidth} ${address}`).digest('hex').slice(0, 32);
  const key = `brand/${hash}.${extension ?? 'webp'}`;
  if (!(await isStored(storage, key))) {
    const file = Buffer.from(base64, 'base64');
    await storage.put(key, extension ? file : await toWebp(file, maxWidth));
  }
  return `/media/${key}`;
}

/**
 * Moves a valid brand's fonts and pictures to media storage, and returns it with their paths, which
 * is all that pages then carry. Slow, so call it outside any transaction.
 */
export async function storeBrandAssets(storage: MediaStorage, brand: Brand): Promise<Brand> {
  async function visit(group: object, path: string, maxWidth: number): Promise<void> {
    for (const [name, value] of Object.entries(group) as [string, unknown][]) {
      if (typeof value === 'object' && value) await visit(value, `${path}.${name}`, maxWidth);
      if (typeof value !== 'string' || !ASSET_FIELDS.includes(name)) continue;
      try {
        Object.assign(group, { [name]: await store(storage, value, maxWidth) });
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        const message = `${path}.${name}: ${error.message}`;
        throw refuse.invalid(message, { brand: message });
      }
    }
  }
  const stored = JSON.parse(JSON.stringify(brand)) as Brand;
  await visit(stored.typefaces ?? {}, 'typefaces', 0);
  for (const part of ['logo', 'login', 'plans'] as const)
    await visit(stored[part] ?? {}, part, WIDTHS[part]);
  return stored;
}
