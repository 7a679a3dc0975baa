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
