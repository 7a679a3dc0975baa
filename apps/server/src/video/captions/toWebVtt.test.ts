import fc from 'fast-check';
import iconv from 'iconv-lite';
import { vttTime } from '../media';
import { toWebVtt } from './toWebVtt';

const SRT =
  '1\n00:00:01,000 --> 00:00:02,500\n“Café” – 5 €\nit’s <i>late</i>\n\n2\n00:00:03,000 --> 00:00:04,000\n1984\n';
const VTT =
  'WEBVTT\n\n00:00:01.000 --> 00:00:02.500\n“Café” – 5 €\nit’s <i>late</i>\n\n00:00:03.000 --> 00:00:04.000\n1984\n';
const convert = (text) => toWebVtt(Buffer.from(text), 'en');

describe.each([
  ['SRT', SRT],
  ['WebVTT', VTT],
])('%s', (_, text) => {
  test.each(['utf8', 'windows1252', 'utf16le', 'utf16be'])(
    'reads the same in %s, whatever the line ends',
    (encoding) => {
      for (const ending of ['\n', '\r\n', '\r']) {
        for (const addBOM of [false, true]) {
          expect(
            toWebVtt(iconv.encode(text.replaceAll('\n', ending), encoding, { addBOM }), 'en'),
          ).toBe(VTT);
        }
      }
    },
  );
});

test.each([
  ['ru', 'windows1251', 'Привет'],
  ['pl', 'windows1250', 'Żółć'],
  ['ja', 'cp932', 'こんにちは'],
])('an old code page is chosen by the language (%s)', (language, encoding, word) => {
  expect(
    toWebVtt(iconv.encode(`1\n00:00:01,000 --> 00:00:02,000\n${word}`, encoding), language),
  ).toContain(word);
});

test.each([
  '00:00:03,000 --> 00:00:0x,000',
  '00:00:03,000 -> 00:00:04,000',
  '00:61:03,000 --> 00:62:04,000',
  'soon',
  '00:00:05,000 --> 00:00:04,000',
])('the broken timestamp "%s" is refused by its line', (broken) => {
  expect(() => convert(SRT.replace('00:00:03,000 --> 00:00:04,000', broken))).toThrow(/^Line 7 /);
});

test('missing blank lines, notes and cue names change nothing', () => {
  expect(convert(SRT.replace('\n\n', '\n'))).toBe(VTT);
  expect(
    convert(VTT.replace('WEBVTT\n\n', 'WEBVTT film\nKind: captions\n\nNOTE by Jo\n12\n\nfirst\n')),
  ).toBe(VTT);
});

test('keeps placement, and makes unknown markup plain text', () => {
  const cue = '00:01.000 --> 00:02.000 line:10%\n{\\an8}<font color="red">R&B</font> <script> <3';
  expect(convert(`WEBVTT\n\n${cue}`)).toBe(
    'WEBVTT\n\n00:00:01.000 --> 00:00:02.000 line:10%\nR&amp;B &lt;script&gt; &lt;3\n',
  );
});

test.each([
  ['', /no captions/],
  ['WEBVTT\n', /no captions/],
  ['%PDF-1.7\nobj', /SRT or WebVTT/],
])('refuses %j', (text, cause) => {
  expect(() => convert(text)).toThrow(cause);
});

const TIMES = '00:00:01.000 --> 00:00:02.000';
const srtOf = (text) => `1\n${TIMES.replaceAll('.', ',')}\n${text}\n`;
const vttOf = (text) => `WEBVTT\n\n${TIMES}\n${text}\n`;

test.each([
  [' \nGood evening\nand welcome', 'Good evening\nand welcome'],
  [' \n1984\nwas the year', '1984\nwas the year'],
  ['One\n\nTwo', 'One\nTwo'],
  ['8:00pm -> doors\n10:00 --> 11:00', '8:00pm -&gt; doors\n10:00 --&gt; 11:00'],
  ['a<br>b<BR />c\\Nd\\ne[br]f\\hg', 'a\nb\nc\nd\ne\nf\u00a0g'],
  ['a<br><br>b', 'a\nb'],
  ['{\\an8\\i1}a{\\i0} {b}b{/b} {y:i}c', '<i>a</i> <b>b</b> c'],
  ['<EM>a</EM> <span style="color:red"><s>b</s></span> <i >c</ i>', '<i>a</i> b <i>c</i>'],
  ['<v Jo><i.loud>a</i> <c.red>b</c>', '<v Jo><i.loud>a</i> <c.red>b</c>'],
  ['<applause> {sighs} C:\\new', '&lt;applause&gt; {sighs} C:\\new'],
])('the caption %j is shown as %j', (written, shown) => {
  expect([convert(srtOf(written)), convert(vttOf(written))]).toEqual([vttOf(shown), vttOf(shown)]);
});

test.each([
  ['en', 'Café'],
  ['fr', 'à'],
  ['en', 'it’s'],
  ['ru', 'Привет'],
  ['en', 'こんにちは'],
  ['hi', 'plain'],
])('UTF-8 with one stray byte is refused by its line (%s, %s)', (language, text) => {
  const file = Buffer.concat([Buffer.from(srtOf(text)), Buffer.from('it\x92s', 'latin1')]);
  expect(() => toWebVtt(file, language)).toThrow(/^Line 4 .* not UTF-8/);
});

test.each([
  ['de', '„groß“'],
  ['fr', '«\u00a0café\u00a0»'],
  ['pt', '“AMANHÃ”'],
])('Windows-1252 that spells some UTF-8 by chance is still read (%s)', (language, text) => {
  expect(toWebVtt(iconv.encode(srtOf(text), 'windows1252'), language)).toBe(vttOf(text));
});

const SEEDED = { seed: 1, numRuns: 500 };
const sequences = (pieces, joint) =>
  fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 })
    .map((some) => some.join(joint));

test('no text of a valid file is lost, and none is added', () => {
  const words =
    'Café 日本 🎸 1 2 3 1984 NOTE STYLE WEBVTT 8:00pm 1:23.45 00:00:05,000 -> - & <3 {a}';
  const line = fc.oneof(
    { arbitrary: sequences(words.split(' '), ' '), weight: 5 },
    fc.constant(' '),
  );
  const cue = fc.record({
    name: fc.constantFrom('', '1\n', '2\n', 'intro\n', '0:00:01 in\n', 'NOTE by Jo\n\n'),
    text: fc.array(line, { minLength: 1, maxLength: 4 }),
  });
  const times = (index) => `${vttTime(index * 1000)} --> ${vttTime(index * 1000 + 900)}`;
  const escaped = (text) =>
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const property = fc.property(
    fc.array(cue, { maxLength: 5 }),
    fc.boolean(),
    fc.constantFrom('\n', '\r\n', '\r'),
    fc.constantFrom('utf8', 'utf16le', 'utf16be'),
    (given, isVtt, ending, encoding) => {
      const cues = [...given, { name: '', text: ['End'] }];
      const said = (text) => text.filter((one) => one.trim());
      const blocks = cues.map(({ name, text }, index) =>
        isVtt
          ? [name + times(index), ...text.map((one) => escaped(one).replaceAll('&gt;', '>'))]
          : [index + 1, times(index).replaceAll('.', ','), ...said(text)],
      );
      const shown = cues
        .map(({ text }, index) => [times(index), ...said(text).map(escaped)])
        .filter((block) => block.length > 1);
      const fileOf = (all) => `${all.map((block) => block.join('\n')).join('\n\n')}\n`;
      const file = fileOf(isVtt ? [['WEBVTT'], ...blocks] : blocks).replaceAll('\n', ending);
      expect(toWebVtt(iconv.encode(file, encoding), 'en')).toBe(fileOf([['WEBVTT'], ...shown]));
    },
  );
  fc.assert(property, SEEDED);
});

const PIECES = [
  ...['\n', '\r', ' ', '\0', '1', '1:', '-', '-->', '<', '<i ', '<a b', '{\\', '<!--', '&', 'C:\\'],
  ...['\u0301\u0323', 'NOTE', 'WEBVTT\n', `\n${TIMES}`, `\n${TIMES}\n`],
];

function expectAnAnswer(file) {
  let answer;
  try {
    answer = toWebVtt(file, 'en');
  } catch (error) {
    answer = error.message;
  }
  expect(answer.slice(0, 20)).toMatch(/^(WEBVTT\n\n|Line \d+ |The file )/);
}

test('any bytes get captions or a refusal', () => {
  const junk = fc.oneof(fc.uint8Array(), sequences(PIECES, ''));
  fc.assert(
    fc.property(fc.array(junk), (parts) =>
      expectAnAnswer(Buffer.concat(parts.map((part) => Buffer.from(part)))),
    ),
    SEEDED,
  );
});

// Work that grew with the square of these sizes would take hours.
test('no run of one pattern, as large as a file may be, hangs it', () => {
  fc.assert(
    fc.property(sequences(PIECES, ''), (run) =>
      expectAnAnswer(Buffer.from(srtOf(`${run.repeat(2e6 / Buffer.byteLength(run))}x`))),
    ),
    { ...SEEDED, numRuns: 15, examples: [['\r'], [' '], ['1:'], ['\u0301\u0323']] },
  );
});
