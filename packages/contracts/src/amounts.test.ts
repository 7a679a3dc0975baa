import fc from 'fast-check';
import { amountInWords, decimalAmount } from './amounts';
import { amountAsTyped, readAmount } from './chain';
import { createVoice, speakWith } from './i18n';
import { centsWorth, exactUnits, formatCents, formatUnits, formatWorth } from './money';
import { check } from './schemas/check';
import { depositSchema } from './schemas/chain';
import { priceSchema } from './schemas/console';
import { normalizeCode, priceAsTyped, readPrice } from './schemas/typed';

const ONE = 10n ** 18n;
const LANGUAGES = ['en', 'de', 'fr', 'es', 'ja', 'ar'];
const VOICES = Object.fromEntries(LANGUAGES.map((tag) => [tag, createVoice(tag)]));

const speak = (language) => speakWith(() => VOICES[language]);
/** Which spaces and direction marks a format has depends on the engine's data. */
const seen = (text) => text.replace(/\p{Bidi_Control}/gu, '').replace(/\s/g, ' ');
const inEach = (work) =>
  LANGUAGES.map((language) => {
    speak(language);
    return work();
  });

afterEach(() => speakWith(() => undefined));

describe('amounts that are read', () => {
  test.each([
    ['en', '$12,000.50', '30,000.000000011117116443', '-0.50', '$11,999.99', '1234.5 GLOW'],
    ['de', '12.000,50 $', '30.000,000000011117116443', '-0,50', '11.999,99 $', '1234,5 GLOW'],
    ['fr', '12 000,50 $US', '30 000,000000011117116443', '-0,50', '11 999,99 $US', '1234,5 GLOW'],
    ['es', '12.000,50 US$', '30.000,000000011117116443', '-0,50', '11.999,99 US$', '1234,5 GLOW'],
    ['ja', '$12,000.50', '30,000.000000011117116443', '-0.50', '$11,999.99', '1234.5 GLOW'],
    ['ar', '12,000.50 US$', '30,000.000000011117116443', '-0.50', '11,999.99 US$', '1234.5 GLOW'],
  ])('follow %s, to the last unit', (language, ...expected) => {
    speak(language);
    const shown = [
      formatCents(1_200_050),
      formatUnits('30000000000011117116443', 18, 18),
      formatUnits(-ONE / 2n, 18, 2),
      formatWorth(20n * ONE - 1n, 18, 600, 2),
      amountInWords('token', (2469n * ONE) / 2n, 'GLOW'),
    ];
    expect(shown.map(seen)).toEqual(expected);
  });

  test('keep the dollar’s sign after its letters in Arabic', () => {
    speak('ar');
    expect(formatCents(499)).toContain('US$\u200e');
  });
});

test.each(LANGUAGES)('amounts for programs are the same in %s', (language) => {
  speak(language);
  expect([
    exactUnits(12_000n * ONE, 18),
    exactUnits(-ONE / 2n, 18),
    exactUnits(0n, 18),
    exactUnits(1200n, 0),
    decimalAmount('cents', '120050'),
    centsWorth(20n * ONE - 1n, 18, 600),
  ]).toEqual(['12000', '-0.5', '0', '1200', '1200.5', 1_199_999]);
});

describe('a typed price', () => {
  test.each([
    ['4,99', 499],
    ['4.99', 499],
    ['1.200,50 $', 120_050],
    ['1\u202f200,50\u00a0$US', 120_050],
    ['４．９９', 499],
    ['４。９９', 499],
    ['٤٫٩٩', 499],
    ['۴،۹۹', 499],
    ['١٬٢٠٠', 120_000],
    ['١٬٢٠٠٫٥٠', 120_050],
    ['1’200.50', 120_050],
    ['1.200', undefined],
    ['1,200', undefined],
    ['١٫٢٠٠', undefined],
    ['٤٬٩٩', undefined],
  ])('%s is %s cents in every language', (typed, cents) => {
    expect(inEach(() => readPrice(typed).cents)).toEqual(LANGUAGES.map(() => cents));
  });

  test.each(LANGUAGES)('may be one that %s shows or fills in', (language) => {
    speak(language);
    const texts = [formatCents(1_200_050), priceAsTyped(1_200_050)];
    expect(new Set(inEach(() => texts.map((text) => readPrice(text).cents)).flat())).toEqual(
      new Set([1_200_050]),
    );
  });

  test('is asked for with an example in the language’s own form', () => {
    speak('de');
    expect(readPrice('fünf').problem).toBe('Enter an amount such as 4,99.');
    expect(readAmount('fünf').problem).toBe('Enter an amount such as 12,5.');
  });
});

describe('a typed amount of tokens', () => {
  const read = (typed) => {
    const { units } = readAmount(typed);
    return units === undefined ? null : exactUnits(units, 18);
  };

  test.each([
    ['en', '1.200', '1.2'],
    ['en', '1,200', null],
    ['en', '1,200.5', '1200.5'],
    ['en', '1.200,5', null],
    ['de', '1,200', '1.2'],
    ['de', '1.200', null],
    ['de', '1.200,5', '1200.5'],
    ['de', '1.200.000', '1200000'],
    ['de', '0.125', '0.125'],
    ['fr', '1\u202f200,5', '1200.5'],
    ['fr', '1.200', null],
    ['es', '12,5', '12.5'],
    ['ja', '１，２００．５', '1200.5'],
    ['ja', '１、２００', null],
    ['ar', '١٫٢٠٠', '1.2'],
    ['ar', '١٬٢٠٠', '1200'],
    ['ar', '١،٢٠٠', null],
  ])('in %s, %s is %s', (language, typed, amount) => {
    speak(language);
    expect(read(typed)).toBe(amount);
  });

  test('that could be thousands is refused with both ways to write it, by a schema made earlier', () => {
    const schema = depositSchema();
    speak('de');
    expect(check(schema, { asset: 'token', amount: '1.200' }).errors.amount).toBe(
      '1.200 could be thousands or a decimal. Write 1200 or 1,200.',
    );
  });

  test('never means one sum in one language and another in the next', () => {
    const piece = fc.constantFrom('1', '0', '12', '200', '.', ',', ' ', '٫', '٬');
    const agrees = fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      const sums = inEach(() => read(pieces.join(''))).filter((sum) => sum !== null);
      return new Set(sums).size <= 1;
    });
    fc.assert(agrees, { seed: 1, numRuns: 2000 });
  });

  test.each([0n, 1n, (1234n * ONE) / 1000n, 1200n * ONE, 30000000000011117116443n])(
    'that we fill in for %s units reads back the same in every language',
    (units) => {
      const texts = inEach(() => amountAsTyped(units));
      const sums = inEach(() => texts.map((text) => readAmount(text).units)).flat();
      expect([...new Set(sums)]).toEqual([units]);
    },
  );
});

test.each([
  ['en', '1.200', '1.200'],
  ['de', '0,0525', '0.0525'],
  ['de', '1,234', '1.2340'],
  ['de', '1.200,5', '1200.5'],
  ['de', '1.200', undefined],
  ['ar', '٠٫٠٥', '0.05'],
])(
  'in %s a token’s price of %s is stored as %s, by the form and again by the server',
  (language, typed, stored) => {
    speak(language);
    const saved = (usd) =>
      check(priceSchema(), { source: 'fixed', usd, coingeckoId: '' }).values?.usd;
    expect([saved(typed), saved(stored)]).toEqual([stored, stored]);
  },
);

test('a code may be typed in Arabic digits', () => {
  expect(normalizeCode('٠١٢ ۷۸۹')).toBe('012789');
});
