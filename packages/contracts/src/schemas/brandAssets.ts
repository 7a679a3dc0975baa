import { string, type StringSchema } from 'yup';
import { t } from '../i18n';

/** Says what is wrong at a place in the brand file. */
export type Fault = (place: { path: string }) => string;

type Kind = 'font' | 'picture';

interface Format {
  name: string;
  maxKb: number;
  fits(bytes: string): boolean;
}

const begins = (signature: RegExp) => (bytes: string) => signature.test(bytes);

/** A WOFF2 gives its own length in bytes 8 to 11, which shows up a file that was cut off. */
const isWholeWoff2 = (bytes: string): boolean =>
  bytes.startsWith('wOF2') &&
  [...bytes.slice(8, 12)].reduce((sum, byte) => sum * 256 + byte.charCodeAt(0), 0) === bytes.length;

const FONTS: Record<string, Format> = {
  'font/woff2': { name: 'WOFF2', maxKb: 500, fits: isWholeWoff2 },
};

const PICTURES: Record<string, Format> = {
  'image/png': { name: 'PNG', maxKb: 1024, fits: begins(/^\x89PNG/) },
  'image/jpeg': { name: 'JPEG', maxKb: 1024, fits: begins(/^\xff\xd8\xff/) },
  'image/webp': { name: 'WebP', maxKb: 1024, fits: begins(/^RIFF.{4}WEBP/s) },
  'image/svg+xml': {
    name: 'SVG',
    maxKb: 200,
    // A browser draws nothing for one that lacks the namespace.
    fits: (bytes) => bytes.includes('http://www.w3.org/2000/svg') && bytes.includes('</svg>'),
  },
};

// Neither form admits a quote, a bracket or a space, so an address cannot leave a style's url().
const EMBEDDED = /^data:([a-z]+\/[a-z\d+]+);base64,([A-Za-z\d+/]*={0,2})$/;
const STORED_FONT = /^\/media\/brand\/[\da-f]{32}\.woff2$/;
const STORED_PICTURE = /^\/media\/brand\/[\da-f]{32}\.(webp|svg)$/;

const NOT_EMBEDDED: Record<Kind, Fault> = {
  font: ({ path }) =>
    t('{path} must be a WOFF2 font, held in the file as a base64 data: address', { path }),
  picture: ({ path }) =>
    t(
      '{path} must be a PNG, JPEG, WebP or SVG picture, held in the file as a base64 data: address',
      { path },
    ),
};

function faultOf(address: string, path: string, kind: Kind): string | null {
  const [, type = '', base64 = ''] = EMBEDDED.exec(address) ?? [];
  const found = (kind === 'font' ? FONTS : PICTURES)[type];
  if (!found) return NOT_EMBEDDED[kind]({ path });
  let bytes;
  try {
    bytes = atob(base64);
  } catch {
    return t('{path} is cut off', { path });
  }
  const { name: format, maxKb } = found;
  const kb = Math.ceil(bytes.length / 1024);
  if (kb > maxKb) {
    return kind === 'font'
      ? t('{path} is {kb} kB, and the limit for {format} fonts is {maxKb} kB', {
          path,
          kb,
          format,
          maxKb,
        })
      : t('{path} is {kb} kB, and the limit for {format} pictures is {maxKb} kB', {
          path,
          kb,
          format,
          maxKb,
        });
  }
  if (found.fits(bytes)) return null;
  return kind === 'font'
    ? t('{path} is not a whole {format} font', { path, format })
    : t('{path} is not a whole {format} picture', { path, format });
}

const asset = (kind: Kind, stored: RegExp, notText: Fault): StringSchema =>
  string()
    .typeError(notText)
    .test('asset', (address, { path, createError }) => {
      const fault = address !== undefined && !stored.test(address) && faultOf(address, path, kind);
      return !fault || createError({ message: () => fault });
    });

export const fontAsset = asset('font', STORED_FONT, ({ path }) =>
  t('{path} must be a WOFF2 font', { path }),
);
export const pictureAsset = asset('picture', STORED_PICTURE, ({ path }) =>
  t('{path} must be a PNG, JPEG, WebP or SVG picture', { path }),
);
