import { readBrand } from './brand';

const colors = { accent: '#ffb020', background: '#000000', surface: '#111111', raised: '#222222' };
const BRAND = { version: 1, dark: colors, light: colors, radii: { small: 2, medium: 4, large: 8 } };
const TEXT = JSON.stringify(BRAND, null, 2);

test.each(['utf8', 'utf16le'])('a brand file saved by Windows as %s reads the same', (encoding) => {
  expect(readBrand(Buffer.from(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`, encoding))).toEqual(BRAND);
});

test.each([
  ['1,', '1', 'line 3, column 3: a comma is missing'],
  ['"#222222"', '"#222222",', 'line 8, column 3: a name in double quotes is missing, or the comma'],
  ['"#ffb020"', '“#ffb020”', 'line 4, column 15: this is neither a number nor text in'],
  ['1,', '1, // ours', 'line 2, column 17: JSON takes no comments'],
  [/\}$/, '', 'line 20, column 1: a closing } is missing'],
  ['#ffb020', 'orange', 'line 4, column 15: dark.accent must be a colour such as #ffb020'],
  ['"small": 2', '"small": "2px"', 'line 16, column 14: radii.small must be a number from 0 to 64'],
  ['"accent"', '"acent"', 'dark.accent is missing'],
  [TEXT, '[]', 'line 1, column 1: it must begin with {'],
  [TEXT, '\n', 'it is empty'],
])('a broken brand file is refused with the place and the cause (%#)', (from, to, message) => {
  expect(() => readBrand(Buffer.from(TEXT.replace(from, to)))).toThrow(message);
});

const read = (brand) => readBrand(Buffer.from(JSON.stringify(brand, null, 2)));
const embedded = (type, bytes) =>
  `data:${type};base64,${Buffer.from(bytes, 'latin1').toString('base64')}`;
const png = (kb) => embedded('image/png', '\x89PNG'.padEnd(kb * 1024));
const font = (rest) => embedded('font/woff2', `wOF2\0\0\0\0\0\0\0\x10${rest}`);
const own = (file) => ({ family: 'Canto', file });

test('a file of the release gains nothing, and notes beside its values are still passed over', () => {
  const noted = { ...BRAND, $comment: 'Ours', dark: { ...colors, note: 'Night' } };
  expect(read(noted)).toStrictEqual(BRAND);
});

test('everything that a brand may hold is kept', () => {
  const brand = {
    ...BRAND,
    name: 'Théâtre </style> & Co',
    dark: { ...colors, text: '#ffffff', warning: '#ffff00', live: '#ff0000' },
    typefaces: { display: { ...own(font('abcd')), fallback: 'serif' }, body: { family: 'Inter' } },
    logo: { kind: 'wordmark', aspect: 5.5, picture: png(1) },
    login: { headline: 'Welcome', picture: `/media/brand/${'a'.repeat(32)}.webp` },
    plans: { Year: { color: '#123456' } },
  };
  expect(read(brand)).toStrictEqual(brand);
});

const large = { color: '#000000', picture: png(1000) };

test.each([
  [{ dark: { ...colors, text: 'red;}' } }, 'dark.text must be a colour'],
  [{ name: 'Two\nlines' }, 'name must be one line of 1 to 40 characters'],
  [{ typefaces: { body: { family: 'Garamond' } } }, 'must be one of Bricolage Grotesque, Inter,'],
  [{ typefaces: { body: { ...own(font('abcd')), family: 'A";}' } } }, 'family must be a name of'],
  [{ typefaces: { body: own(font('ab')) } }, 'typefaces.body.file is not a whole WOFF2 font'],
  [{ typefaces: { body: own(png(1)) } }, 'typefaces.body.file must be a WOFF2 font'],
  [
    { typefaces: { body: { family: 'Inter', boldFile: font('abcd') } } },
    'needs the regular weight',
  ],
  [{ typefaces: { body: own(font('abcd')), display: own(font('efgh')) } }, 'the same family name'],
  [{ typefaces: { title: { family: 'Inter' } } }, 'typefaces takes display, body, but not title'],
  [{ logo: 'logo.png' }, 'logo must be a group of values'],
  [{ logo: { kind: 'mark', picture: png(1) } }, 'logo.aspect is missing'],
  [{ login: { picture: 'https://pictures.example/a.png' } }, 'login.picture must be a PNG, JPEG,'],
  [{ login: { picture: `${png(1)}");color:red` } }, 'login.picture must be a PNG, JPEG,'],
  [{ login: { picture: embedded('image/png', 'Words') } }, 'is not a whole PNG picture'],
  [{ login: { picture: png(1025) } }, 'is 1025 kB, and the limit for PNG pictures is 1024 kB'],
  [
    { login: { picture: png(1000) }, plans: { Month: large, Season: large, Year: large } },
    'limit of 4 MB',
  ],
])('a wrong part of a brand is refused with the cause (%#)', (part, message) => {
  expect(() => read({ ...BRAND, ...part })).toThrow(message);
});
