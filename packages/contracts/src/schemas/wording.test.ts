import { expect, test } from '@jest/globals';
import { wordingSchema } from './wording';

const TICKETS = '{count, plural, one {# ticket} other {# tickets}} for {title}';
const KIND = '{kind, select, video {A video} other {An item}}';

function problem(english: string, text: string, language = 'de'): string | null {
  try {
    wordingSchema({ english, shipped: english }, language).validateSync({ text });
    return null;
  } catch (error) {
    return (error as Error).message;
  }
}

test.each([
  [TICKETS, '{title}: {count, plural, one {eine Karte} other {# Karten}}'],
  [TICKETS, '{title}: {count, plural, =1 {eine Karte} other {# Karten}}'],
  [TICKETS, '{title}: {count, number}'],
  ['Metaverse', 'Rock & Roll <3 <img src=x>'],
])('“%s” can become “%s”', (english, text) => expect(problem(english, text)).toBeNull());

test.each([
  [TICKETS, '{count} Karten', '{title} is missing. Keep every placeholder.'],
  [TICKETS, "{count} d'{title} l'an prochain", 'A straight apostrophe'],
  [TICKETS, '{count} {title} {price}', 'This message has no {price}.'],
  [TICKETS, '{count} {title', 'cannot be read'],
  [TICKETS, '{title} {count, plural, eins {#} other {#}}', 'cannot be read'],
  [TICKETS, '{title} {count, plural, one {#}}', '{count} also needs the form “other”.'],
  [TICKETS, '{title} {count, plural, other {#}}', '{count} also needs the form “one”.'],
  [TICKETS, '{count} {title, plural, one {#} other {#}}', '{title} is not a number'],
  [TICKETS, '{title} {count, date}', '{count} cannot be formatted in that way.'],
  [TICKETS, '{title} {count, number, currency}', '{count} cannot be formatted in that way.'],
  [KIND, '{kind, select, Film {Ein Film} other {Etwas}}', '{kind} is never “Film”.'],
  ['Read the <link>terms</link>.', '</link>Regeln<link>', 'Each tag must open before it closes'],
  ['Metaverse', '<b>Bühnen</b>', 'This message has no <b>.'],
  ['Metaverse', ' ', 'Write a wording'],
  ['Metaverse', 'Zwei\nZeilen', 'on one line'],
  ['Metaverse', 'x'.repeat(301), 'at most 300 characters'],
])('“%s” cannot become “%s”', (english, text, cause) =>
  expect(problem(english, text)).toContain(cause),
);

test('a plural needs the forms of its own language', () => {
  const text = '{title} {count, plural, other {#}}';
  expect([problem(TICKETS, text, 'ja'), problem(TICKETS, text, 'ar')]).toEqual([
    null,
    '{count} also needs the form “zero”.',
  ]);
});
