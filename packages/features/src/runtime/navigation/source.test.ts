import { expect, test } from '@jest/globals';
import { startTab } from '../../testing';
import { keptSource, noteSource } from './source';

const SITE = 'https://watch.example';
const FANZINE = 'https://www.fanzine.example/a/page?secret=1';

test.each([
  ['a named link', [['/?ref=Poster&utm_source=mail', FANZINE]], 'poster'],
  ['a campaign', [['/video/1?utm_source=Mail', '']], 'mail'],
  ['a website, without its page', [['/', FANZINE]], 'fanzine.example'],
  ['no link', [['/', '']], undefined],
  ['the site itself', [['/', `${SITE}/stars`]], undefined],
  ['the way back from a card page', [['/purchase?order=1', 'https://cards.example/']], undefined],
  ['a mail with which to log in', [['/login/token/me', 'https://mail.example/']], undefined],
  ['a name that is too long', [[`/?ref=%00${'a'.repeat(200)}`, '']], 'a'.repeat(79)],
  [
    'a website after a named link',
    [
      ['/?ref=poster', ''],
      ['/', FANZINE],
    ],
    'poster',
  ],
  [
    'a named link after a website',
    [
      ['/', FANZINE],
      ['/?ref=poster', ''],
    ],
    'poster',
  ],
])('where a visitor came from: %s', async (_, visits, source) => {
  const { services } = await startTab([]);
  for (const [path, referrer] of visits) noteSource(services, SITE + path, referrer);
  expect(keptSource(services)).toBe(source);
});

test('it is forgotten after a week', async () => {
  const { services } = await startTab([]);
  noteSource(services, `${SITE}/?ref=poster`, '');
  const clock = { now: () => services.clock.now() + 7 * 86_400_000 };
  expect([keptSource({ ...services, clock }), keptSource(services)]).toEqual([
    undefined,
    undefined,
  ]);
});
