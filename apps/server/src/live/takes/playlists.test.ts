import { inPairs } from './pairs';
import { mediaPlaylist } from './playlists';

const part = { id: 'p', number: 0, renditions: [{ name: 'main' }], signedFolder: '/f' };
const segments = Array.from({ length: 10 }, (_, index) => ({
  part,
  sequence: index,
  file: index,
  durationS: index === 0 ? 2 : 1,
  atMs: Date.UTC(2030, 0, 1, 20, 0, index && index + 1),
}));
const tag = (name, options) =>
  mediaPlaylist(segments, { rendition: 'main', ...options }).match(
    new RegExp(`(?<=#EXT-X-${name}:).*`, 'g'),
  );

test('the target duration of a live playlist never changes, and a replay’s covers what was stored', () => {
  expect(
    ['blocking', 'polled', 'ended', 'replay'].flatMap((form) => tag('TARGETDURATION', { form })),
  ).toEqual(['1', '1', '1', '2']);
});

test('the first segment that is listed has its date, in a delta update too', () => {
  expect(
    [false, true].flatMap((delta) => tag('PROGRAM-DATE-TIME', { form: 'polled', delta })),
  ).toEqual(['2030-01-01T20:00:00.000Z', '2030-01-01T20:00:04.000Z']);
});

test('segments that together would outlast the target duration stay apart, and no pair changes later', () => {
  const made = [1.4, 1.4, 1, 0.5, 1].map((durationS, file) => ({ part, file, durationS }));
  const after = (count) =>
    inPairs(made.slice(0, count), false).map(({ sequence, durationS }) => [sequence, durationS]);
  const all = [
    [0, 1.4],
    [1, 2.4],
    [2, 1.5],
  ];
  expect([1, 2, 3, 4, 5].map(after)).toEqual([0, 1, 2, 2, 3].map((count) => all.slice(0, count)));
});
