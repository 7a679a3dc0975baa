import { IMAGE_BREAKPOINTS, IMAGE_DENSITIES } from '@houselights/contracts/constants';
import { randomUUID } from 'node:crypto';
import sharp, { type Sharp } from 'sharp';
import { refuse } from '../http';
import { createLine } from '../platform';
import type { MediaStorage } from '../storage';
import { decodePicture, TIME_LIMIT } from './decode';
import { imageKey, type StoredImage } from './StoredImage';

const WIDTHS = [
  ...new Set(
    Object.values(IMAGE_BREAKPOINTS).flatMap((width) =>
      IMAGE_DENSITIES.map((density) => width * density),
    ),
  ),
].sort((a, b) => a - b);

export interface SaveImageOptions {
  /** Width over height; the middle of the picture is kept. */
  aspect?: number;
  maxWidth?: number;
}

export interface Images {
  /** Throws a refusal that names the cause. Slow, so call it outside any transaction. */
  save(file: Buffer, options?: SaveImageOptions): Promise<StoredImage>;
  remove(image: StoredImage): Promise<void>;
}

async function dominantColor(picture: Sharp): Promise<string> {
  const thumbnail = await picture.resize(32, 32, { fit: 'fill' }).png().toBuffer();
  const { r, g, b } = (await sharp(thumbnail).stats()).dominant;
  return `#${Buffer.from([r, g, b]).toString('hex')}`;
}

/** Pictures are worked on by the threads that also read media, and must leave some of them free. */
const saving = createLine({ atOnce: 2, mostWaiting: 100, whenFull: refuse.busy });

export function createImages(storage: MediaStorage): Images {
  const remove = ({ id }: { id: string }): Promise<void> => storage.remove(`images/${id}`);
  return {
    remove,
    save: (file, { aspect, maxWidth = Math.max(...WIDTHS) } = {}) =>
      saving.run(async () => {
        const { data, raw } = await decodePicture(file, maxWidth, aspect);
        const picture = (): Sharp => sharp(data, { raw }).timeout(TIME_LIMIT);
        const id = randomUUID();
        const widths = [...WIDTHS.filter((width) => width < raw.width), raw.width];
        try {
          for (const width of widths) {
            const webp = picture().resize(width).webp({ quality: 82, effort: 2 });
            await storage.put(imageKey(id, width), await webp.toBuffer());
          }
        } catch (error) {
          await remove({ id });
          throw error;
        }
        return {
          id,
          widths,
          width: raw.width,
          height: raw.height,
          color: await dominantColor(picture()),
        };
      }),
  };
}
