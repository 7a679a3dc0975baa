import iconv from 'iconv-lite';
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
