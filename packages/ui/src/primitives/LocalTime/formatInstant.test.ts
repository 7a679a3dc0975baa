import { createVoice, speakWith } from '@houselights/contracts/i18n';
import { afterEach, expect, test } from '@jest/globals';
import { formatAge, formatInstant } from './formatInstant';

afterEach(() => speakWith(() => undefined));

test.each([
  ['en', 'Mar 4, 2027, 5:00 PM', ['5 min ago', '3 h ago', '1 day ago', '2 days ago']],
  ['de', '4. März 2027, 17:00', ['vor 5 Min.', 'vor 3 Std.', 'vor 1 Tag', 'vor 2 Tagen']],
  ['ja', '2027年3月4日 17:00', ['5 分前', '3 時間前', '1 日前', '2 日前']],
])('dates and ages in %s', (language, date, ages) => {
  const spoken = createVoice(language);
  speakWith(() => spoken);
  expect(formatInstant('2027-03-04T16:00:00Z', 'dateTime', 'Europe/Berlin')).toBe(date);
  expect([5, 180, 1440, 2880].map((minutes) => formatAge(minutes * 60_000))).toEqual(ages);
});
