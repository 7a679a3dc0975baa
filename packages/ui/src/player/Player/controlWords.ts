import { numberFormat } from '@houselights/contracts/formats';
import { t, voice } from '@houselights/contracts/i18n';
import { addTranslation, setLanguage } from 'media-chrome/utils/i18n.js';

export const REWIND_S = 10;

/** media-chrome knows one plural, so it gets the form that most of a clock's numbers take. */
const MANY = 20;

function unitName(unit: 'hour' | 'minute' | 'second', count: number): string {
  const parts = numberFormat({ style: 'unit', unit, unitDisplay: 'long' }).formatToParts(count);
  return parts.find(({ type }) => type === 'unit')?.value ?? unit;
}

/** What the controls in use say, by media-chrome's keys. */
const controlWords = (): Parameters<typeof addTranslation>[1] => ({
  Play: t('Play'),
  Pause: t('Pause'),
  Mute: t('Mute'),
  Unmute: t('Unmute'),
  'Seek backward': t('Seek backward'),
  'Enable captions': t('Enable captions'),
  'Disable captions': t('Disable captions'),
  'Enter fullscreen mode': t('Enter fullscreen mode'),
  'Exit fullscreen mode': t('Exit fullscreen mode'),
  'Enter picture in picture mode': t('Enter picture in picture mode'),
  'Exit picture in picture mode': t('Exit picture in picture mode'),
  play: t('play', { context: 'player' }),
  pause: t('pause', { context: 'player' }),
  mute: t('mute', { context: 'player' }),
  unmute: t('unmute', { context: 'player' }),
  volume: t('volume', { context: 'player' }),
  seek: t('seek', { context: 'player' }),
  live: t('live', { context: 'player' }),
  'seek to live': t('seek to live', { context: 'player' }),
  'playing live': t('playing live', { context: 'player' }),
  'closed captions': t('closed captions', { context: 'player' }),
  'enter fullscreen mode': t('enter fullscreen mode', { context: 'player' }),
  'exit fullscreen mode': t('exit fullscreen mode', { context: 'player' }),
  'enter picture in picture mode': t('enter picture in picture mode', { context: 'player' }),
  'exit picture in picture mode': t('exit picture in picture mode', { context: 'player' }),
  'video player': t('video player', { context: 'player' }),
  'playback time': t('playback time', { context: 'player' }),
  'media loading': t('media loading', { context: 'player' }),
  'video not loaded, unknown time.': t('video not loaded, unknown time.', { context: 'player' }),
  'seek back {seekOffset} seconds': t(
    'seek back {seconds, plural, one {# second} other {# seconds}}',
    { seconds: REWIND_S },
  ),
  // media-chrome fills these in.
  '{currentTime} of {totalTime}': t('{currentTime} of {totalTime}', {
    currentTime: '{currentTime}',
    totalTime: '{totalTime}',
  }),
  hour: unitName('hour', 1),
  hours: unitName('hour', MANY),
  minute: unitName('minute', 1),
  minutes: unitName('minute', MANY),
  second: unitName('second', 1),
  seconds: unitName('second', MANY),
});

/** Has media-chrome speak from the catalogue, in the language in use and not the browser's. */
export function teachControls(): void {
  const { language } = voice();
  // It writes its tooltips as HTML, and a rewording is only ever text.
  const words = Object.entries(controlWords()).map(([key, text]) => [
    key,
    text.replaceAll('<', '‹'),
  ]);
  addTranslation(language, Object.fromEntries(words));
  setLanguage(language);
}
