import { array, boolean, number, object, string } from 'yup';
import { createVoice, speakWith } from '../i18n';
import { DEFAULT_FIELD_MINIMUMS } from '../site';
import { check } from './check';
import * as field from './fields';
import { eventSchema } from './hosting';
import { readStock, secondsOf } from './studio';
import { telephone } from './telephone';

const GERMAN = createVoice('de', {
  'First name': 'Vorname',
  '{label} must be at least {min, plural, one {# character} other {# characters}}.':
    '„{label}“ braucht mindestens {min, plural, other {# Zeichen}}.',
  'Email is a required field.': 'Gib deine E-Mail-Adresse ein.',
  '{field} is a required field': '{field} fehlt',
  '{field} must be of type {type}.': '{field} muss vom Typ {type} sein.',
  '{field} is invalid': '{field} ist ungültig',
});

afterEach(() => speakWith(() => undefined));

test('one schema answers in whichever language is in use', () => {
  const schema = object({ name: field.firstName(DEFAULT_FIELD_MINIMUMS), email: field.email() });
  const errors = () => check(schema, { name: 'A', email: '' }).errors;
  const english = {
    name: 'First name must be at least 3 characters.',
    email: 'Email is a required field.',
  };
  expect(errors()).toEqual(english);
  speakWith(() => GERMAN);
  expect(errors()).toEqual({
    name: '„Vorname“ braucht mindestens 3 Zeichen.',
    email: 'Gib deine E-Mail-Adresse ein.',
  });
  speakWith(() => undefined);
  expect(errors()).toEqual(english);
});

test('a label given as a string is shown as it is', () => {
  const schema = object({ bio: field.text({ label: 'Story', max: 2000 }) });
  expect(check(schema, { bio: 'a'.repeat(2001) }).errors).toEqual({
    bio: 'Story must be at most 2000 characters.',
  });
});

test('yup’s own messages keep their English', () => {
  const schema = object({
    a: string().required(),
    b: string().defined(),
    c: string(),
    d: string().oneOf(['x', 'y']),
    e: string().min(2000),
    f: string().max(2),
    g: string().matches(/^\d$/),
    h: number().min(2),
    i: number().max(2),
    j: number().integer(),
    k: array().min(2),
    l: array().max(2),
  });
  const given = {
    c: null,
    d: 'z',
    e: 'z',
    f: 'zzz',
    g: 'z',
    h: 1,
    i: 3,
    j: 0.5,
    k: [],
    l: [1, 2, 3],
  };
  const { errors = {} } = check(schema, given);
  expect(Object.keys(errors)).toHaveLength(12);
  for (const [name, message] of Object.entries(errors))
    expect(() => schema.validateSyncAt(name, given)).toThrow(new Error(message));
});

test('yup’s own messages are translated', () => {
  const schema = object({ id: string().required(), on: boolean(), link: string().url() });
  speakWith(() => GERMAN);
  expect(check(schema, { on: 'secret', link: 'x' }).errors).toEqual({
    id: 'id fehlt',
    on: 'on muss vom Typ boolean sein.',
    link: 'link ist ungültig',
  });
});

test.each([
  [field.otp(), '١٢٣ ٤٥٦', '123456'],
  [field.otp(), '१२३ ๔๕๖', '123456'],
  [field.code('Code'), 'ａｂ１２-۳۴', 'AB1234'],
  [field.count('Count', { min: 1, max: 99 }), '\u200f٤٢', '42'],
  [field.birthDate(), '١٩٩٠-٥-٠٧', '1990-05-07'],
  [eventSchema().fields.date as field.TextRule, '２０３０－０１－０２', '2030-01-02'],
  [eventSchema().fields.time as field.TextRule, '١٩:٣٠', '19:30'],
  [telephone(), '+٢٠ ١٠٠ ١٢٣ ٤٥٦٧', '+20 100 123 4567'],
  [telephone(), '＋８１ー９０ー１２３４ー５６７８', '+81-90-1234-5678'],
])('digits of any keyboard are read (%#)', (rule, typed, meant) => {
  expect(rule.validateSync(typed)).toBe(meant);
});

test('a clip’s time and a stock’s count take such digits, and a size stays as it was typed', () => {
  expect(secondsOf('١:٣٠')).toBe(90);
  expect(readStock('Ｍ：１２\nكبير: ٣')).toEqual({
    sizes: [
      { size: 'Ｍ', stock: 12 },
      { size: 'كبير', stock: 3 },
    ],
  });
});

test.each(['田中', '森', 'ゆい', '김', 'طه', 'مي'])('%s is long enough for a name', (name) => {
  expect(field.firstName(DEFAULT_FIELD_MINIMUMS).validateSync(name)).toBe(name);
  expect(field.lastName(DEFAULT_FIELD_MINIMUMS).validateSync(name)).toBe(name);
});

test('a user name is measured in the same way', () => {
  const rule = field.userName(DEFAULT_FIELD_MINIMUMS);
  const names = ['田中', 'さくら', 'أحمد', '森', 'مي', 'abcde'];
  expect(names.filter((name) => rule.isValidSync(name))).toEqual(['田中', 'さくら', 'أحمد']);
});
