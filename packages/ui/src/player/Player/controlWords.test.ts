import { createVoice, speakWith, type Messages } from '@houselights/contracts/i18n';
import { afterEach, expect, test } from '@jest/globals';
import { t as said } from 'media-chrome/utils/i18n.js';
import { formatAsTimePhrase } from 'media-chrome/utils/time.js';
import { teachControls } from './controlWords';

afterEach(() => speakWith(() => undefined));

function teach(language: string, messages?: Messages): void {
  const voice = createVoice(language, messages);
  speakWith(() => voice);
  teachControls();
}

const position = (): string =>
  said('{currentTime} of {totalTime}', {
    currentTime: formatAsTimePhrase(61),
    totalTime: formatAsTimePhrase(7500),
  });

test('the controls speak from the catalogue', () => {
  teach('de', {
    Play: 'Abspielen',
    '{currentTime} of {totalTime}': '{currentTime} von {totalTime}',
  });
  expect([said('Play'), position()]).toEqual([
    'Abspielen',
    '1 Minute, 1 Sekunde von 2 Stunden, 5 Minuten',
  ]);
});

test('in English they keep their own words', () => {
  teach('en');
  expect([said('seek back {seekOffset} seconds'), position()]).toEqual([
    'seek back 10 seconds',
    '1 minute, 1 second of 2 hours, 5 minutes',
  ]);
});

test('a rewording cannot open a tag in a tooltip', () => {
  teach('en', { Play: '<b>Go' });
  expect(said('Play')).toBe('‹b>Go');
});
