import { t } from '@houselights/contracts/i18n';
import sharp, { type Metadata, type Raw } from 'sharp';
import { refuse } from '../http';
import { createLine } from '../platform';

// A cached step keeps its decoder's memory, and no picture is read twice.
sharp.cache(false);
sharp.concurrency(1);

export const MAX_IMAGE_BYTES = 40 * 1024 * 1024;
const MAX_MEGAPIXELS = 120;
/** For a picture that cannot be read a strip at a time. */
const MAX_DECODED_MEGABYTES = 320;
/** A strip of a wider one is as large as a whole picture. */
const WIDEST_STRIP = 20_000;
export const TIME_LIMIT = { seconds: 60 };
/** SVG is left out because it can name other files. */
const FORMATS = ['jpeg', 'png', 'webp', 'gif', 'tiff', 'heif'];
/** The longest side that WebP can hold. */
const MAX_HEIGHT = 16_383;

/** Upright 8-bit sRGB pixels. */
export interface Pixels {
  data: Buffer;
  raw: Raw;
}

/** How some files that sharp cannot open begin. */
const SIGNATURES = { BMP: /^BM.{4}\0{4}/s, HEIC: /^.{4}ftyphei/s, PDF: /^%PDF/, PSD: /^8BPS/ };

const damaged = (): string => t('The picture is damaged or cut off.');
const notTaken = (format: string): string =>
  t('{format} files are not taken. Use a JPEG, PNG, WebP, AVIF, GIF or TIFF picture.', { format });

function whyUnreadable(file: Buffer): string {
  const head = file.toString('latin1', 0, 12);
  if (/^(\xff\xd8\xff|\x89PNG|GIF8)/.test(head)) return damaged();
  const format = Object.entries(SIGNATURES).find(([, signature]) => signature.test(head))?.[0];
  return format
    ? notTaken(format)
    : t(
        'The file is not a picture that can be read. Use a JPEG, PNG, WebP, AVIF, GIF or TIFF picture.',
      );
}

/** What its decoder holds for each pixel of the whole picture, or zero if it reads a strip at a time. */
function bytesPerPixel(picture: Metadata): number {
  const { format, isProgressive, chromaSubsampling, channels, depth, width } = picture;
  if (format === 'heif') return 20;
  if (format === 'gif') return 6;
  if (format === 'webp') return 4;
  if (format === 'jpeg')
    return isProgressive ? 2 * (chromaSubsampling === '4:2:0' ? 1.5 : channels) : 0;
  if (format === 'png' && !isProgressive && width <= WIDEST_STRIP) return 0;
  return channels * (depth.endsWith('char') ? 1 : depth.endsWith('short') ? 2 : 4);
}

async function inspect(file: Buffer): Promise<Metadata> {
  if (file.length === 0) throw refuse.invalid(t('The picture file is empty.'));
  if (file.length > MAX_IMAGE_BYTES) {
    throw refuse.tooLarge(
      t('The picture is over {megabytes} MB.', { megabytes: MAX_IMAGE_BYTES / 1024 / 1024 }),
    );
  }
  const metadata = await sharp(file, { limitInputPixels: false })
    .metadata()
    .catch(() => null);
  if (!metadata) throw refuse.invalid(whyUnreadable(file));
  const format = metadata.compression === 'hevc' ? 'heic' : metadata.format;
  if (!FORMATS.includes(format)) {
    throw refuse.invalid(notTaken(format.toUpperCase()));
  }
  const size = `${metadata.width}×${metadata.height}`;
  const megapixels = (metadata.width * metadata.height) / 1e6;
  if (megapixels > MAX_MEGAPIXELS) {
    throw refuse.tooLarge(
      t(
        'The picture is {size}; the limit is {max, plural, one {# megapixel} other {# megapixels}}.',
        { size, max: MAX_MEGAPIXELS },
      ),
    );
  }
  const max = Math.floor(MAX_DECODED_MEGABYTES / bytesPerPixel(metadata));
  if (megapixels > max) {
    throw refuse.tooLarge(
      t(
        'The picture is {size}; the limit for a file saved this way is {max, plural, one {# megapixel} other {# megapixels}}. Make it smaller, or save it as a JPEG that is not progressive.',
        { size, max },
      ),
    );
  }
  return metadata;
}

async function decode(file: Buffer, maxWidth: number, aspect?: number): Promise<Pixels> {
  const upright = (await inspect(file)).autoOrient;
  const shape = aspect ?? upright.width / upright.height;
  const widest = Math.min(maxWidth, upright.width, upright.height * shape, MAX_HEIGHT * shape);
  const width = Math.max(1, Math.round(widest));
  try {
    const { data, info } = await sharp(file, { autoOrient: true, failOn: 'error' })
      .timeout(TIME_LIMIT)
      .resize(width, Math.max(1, Math.round(widest / shape)), { fit: 'cover' })
      .toColourspace('srgb')
      .raw({ depth: 'uchar' })
      .toBuffer({ resolveWithObject: true });
    return { data, raw: { width: info.width, height: info.height, channels: info.channels } };
  } catch (error) {
    const slow = (error as Error).message.includes('timeout');
    throw refuse.invalid(slow ? t('The picture takes too long to read.') : damaged());
  }
}

const decoding = createLine({ atOnce: 1, mostWaiting: 100, whenFull: refuse.busy });

/** Reads any picture that people bring, or refuses it with the cause. One at a time, for memory's sake. */
export const decodePicture = (file: Buffer, maxWidth: number, aspect?: number): Promise<Pixels> =>
  decoding.run(() => decode(file, maxWidth, aspect));
