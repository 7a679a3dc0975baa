import { jest } from '@jest/globals';
import { LONGEST_LINE, openWaitingLines, PLACES_PER_BUYER } from './waitingLine';

const AT_ONCE = 4;

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

/** Processes that hear each other, and buyers whose turn lasts until `finish`. */
function openShop() {
  const listeners = [];
  const publish = async (_db, topic, payload) => {
    const notice = JSON.stringify([topic, payload]);
    expect(notice.length).toBeLessThan(8000);
    for (const one of listeners) if (one.topic === topic) one.listener(JSON.parse(notice)[1]);
  };
  const served = [];
  const ends = new Map();
  return {
    served,
    publish,
    async finish(...keys) {
      for (const key of keys) {
        ends.get(key)();
        await jest.advanceTimersByTimeAsync(0);
      }
    },
    start() {
      const fanout = {
        publish,
        subscribe: (topic, listener) => listeners.push({ topic, listener }),
      };
      const lines = openWaitingLines({ fanout } as never, AT_ONCE);
      const join = (key, { userId = key, itemId = 'show' } = {}) =>
        lines.inTurn(itemId, { userId, key }, () => {
          served.push(key);
          return new Promise((end) => ends.set(key, end));
        });
      return {
        ...lines,
        fanout,
        join,
        place: (key) => lines.placeOf('show', key),
        async crowd(prefix, count) {
          for (let n = 0; n < count; n++) void join(`${prefix}${n}`);
          await jest.advanceTimersByTimeAsync(0);
        },
      };
    },
  };
}

test('a few are served at once, the rest in order, and another item’s buyer does not wait', async () => {
  const { start, served, finish } = openShop();
  const { crowd, join, place, hasLine } = start();
  await crowd('a', 7);
  void join('other', { itemId: 'video' });
  expect(['show', 'video'].map(hasLine)).toEqual([true, false]);
  expect(['a0', 'a4', 'a6', 'unknown'].map(place)).toEqual([null, 1, 3, null]);
  await finish('a2', 'a0');
  expect(served).toEqual(['a0', 'a1', 'a2', 'a3', 'other', 'a4', 'a5']);
  expect(place('a6')).toBe(1);
});

test('a key that comes again has its old place, and counts once', async () => {
  const { start, served, finish } = openShop();
  const { crowd, join, place } = start();
  await crowd('a', 7);
  void join('a4');
  expect(['a4', 'a5'].map(place)).toEqual([1, 2]);
  // As after a second factor's code has been asked for.
  await finish('a0');
  void join('a0');
  await finish('a1');
  expect(served.slice(AT_ONCE)).toEqual(['a4', 'a0']);
});

test('a turn is passed on after a refusal, and for as long as something slow takes', async () => {
  const { start, served, finish } = openShop();
  const { crowd, inTurn } = start();
  await crowd('a', AT_ONCE - 1);
  const refused = inTurn('show', { userId: 'u', key: 'k' }, () => Promise.reject(new Error('No.')));
  let answer;
  void inTurn('show', { userId: 'u', key: 'slow' }, async (aside) => {
    served.push(await aside(() => new Promise((resolve) => (answer = resolve))));
  });
  await expect(refused).rejects.toThrow('No.');
  await crowd('b', 2);
  answer('slow');
  await jest.advanceTimersByTimeAsync(0);
  await finish('a0');
  expect(served.slice(AT_ONCE - 1)).toEqual(['b0', 'slow', 'b1']);
});

test('a full line refuses newcomers, as it does one buyer’s flood, but not who is in it', async () => {
  const { crowd, join, place } = openShop().start();
  await crowd('a', AT_ONCE);
  for (let n = 0; n < PLACES_PER_BUYER; n++) void join(`own${n}`, { userId: 'one' });
  await expect(join('more', { userId: 'one' })).rejects.toThrow('in line for this already');
  await crowd('b', LONGEST_LINE - PLACES_PER_BUYER);
  await expect(join('late')).rejects.toMatchObject({
    status: 429,
    message: expect.stringContaining('is full'),
  });
  void join('b0');
  expect(place('b0')).toBe(PLACES_PER_BUYER + 1);
});

test('two processes keep one line, whichever is asked, retried at or told of a leaver', async () => {
  const { start, served, finish, publish } = openShop();
  const [one, two] = [start(), start()];
  await one.crowd('a', AT_ONCE + 2);
  const leaver = one.join('leaver').catch((error) => error.extras.details.reason);
  await one.crowd('c', 300);
  await jest.advanceTimersByTimeAsync(2000);
  void two.join('b');
  await jest.advanceTimersByTimeAsync(500);
  expect([one.place('b'), two.place('b'), two.place('a5')]).toEqual([304, 304, 2]);

  await publish(null, 'attemptClosed', { userId: 'leaver', key: 'leaver' });
  expect([await leaver, one.place('b'), two.place('b')]).toEqual(['attemptClosed', 303, 303]);
  void two.join('a4');
  await finish('a0', 'a1');
  await jest.advanceTimersByTimeAsync(500);
  expect([served.slice(AT_ONCE), two.place('b')]).toEqual([['a4', 'a4', 'a5'], 301]);

  one.fanout.publish = async () => undefined;
  await jest.advanceTimersByTimeAsync(4000);
  expect(served.at(-1)).toBe('b');
});
