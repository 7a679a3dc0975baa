import { string, type StringSchema } from 'yup';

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
  'font/woff2': { name: 'WOFF2 font', maxKb: 500, fits: isWholeWoff2 },
};

const PICTURES: Record<string, Format> = {
  'image/png': { name: 'PNG picture', maxKb: 1024, fits: begins(/^\x89PNG/) },
  'image/jpeg': { name: 'JPEG picture', maxKb: 1024, fits: begins(/^\xff\xd8\xff/) },
  'image/webp': { name: 'WebP picture', maxKb: 1024, fits: begins(/^RIFF.{4}WEBP/s) },
  'image/svg+xml': {
    name: 'SVG picture',
    maxKb: 200,
    // A browser draws nothing for one that lacks the namespace.
    fits: (bytes) => bytes.includes('http://www.w3.org/2000/svg') && bytes.includes('</svg>'),
  },
};

// Neither form admits a quote, a bracket or a space, so an address cannot leave a style's url().
const EMBEDDED = /^data:([a-z]+\/[a-z\d+]+);base64,([A-Za-z\d+/]*={0,2})$/;
const STORED_FONT = /^\/media\/brand\/[\da-f]{32}\.woff2$/;
const STORED_PICTURE = /^\/media\/brand\/[\da-f]{32}\.(webp|svg)$/;

function faultOf(address: string, formats: Record<string, Format>, wanted: string): string | null {
  const [, type = '', base64 = ''] = EMBEDDED.exec(address) ?? [];
  const format = formats[type];
  if (!format) return `must be ${wanted}, held in the file as a base64 data: address`;
  let bytes;
  try {
    bytes = atob(base64);
  } catch {
    return 'is cut off';
  }
  const kb = Math.ceil(bytes.length / 1024);
  if (kb > format.maxKb)
    return `is ${kb} kB, and the limit for ${format.name}s is ${format.maxKb} kB`;
  return format.fits(bytes) ? null : `is not a whole ${format.name}`;
}

const asset = (formats: Record<string, Format>, stored: RegExp, wanted: string): StringSchema =>
  string()
    .typeError(`\${path} must be ${wanted}`)
    .test('asset', (address, { createError }) => {
      const fault =
        address !== undefined && !stored.test(address) && faultOf(address, formats, wanted);
      return !fault || createError({ message: `\${path} ${fault}` });
    });

export const fontAsset = asset(FONTS, STORED_FONT, 'a WOFF2 font');
export const pictureAsset = asset(PICTURES, STORED_PICTURE, 'a PNG, JPEG, WebP or SVG picture');
