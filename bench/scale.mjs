// Each call on 100,000 videos and 1,000,000 ledger entries, beside the same on a tenth of that.
import { largeData, word } from './support/catalogue.mjs';
import { inTurns, p95 } from './support/figures.mjs';
import { startSite } from './support/site.mjs';

const ROUNDS = 100;
const swapped = (text) => text.slice(0, 3) + text[4] + text[3] + text.slice(5);

/** Each gives a path from the round's number and some of the site's videos. */
const CALLS = {
  'Newest videos': (round) => `/api/videos?page=${1 + (round % 5)}`,
  'Popular in a category': (_, video) =>
    `/api/videos?sort=popular&category=${encodeURIComponent(video.category)}`,
  'Page 400 of the videos': () => '/api/videos?page=400',
  'A star’s videos': (_, video) => `/api/videos?starId=${video.star._id}`,
  'Home shelves': () => '/api/home?',
  'Related videos': (_, video) => `/api/items/${video._id}/related?`,
  Recommendations: () => '/api/my-faves/recommended?',
  'Search, a common word': (round) => `/api/search?q=${word(round % 10)}`,
  'Search, a title': (_, video) => `/api/search?q=${video.title}`,
  'Search, two letters': (round) => `/api/search?q=${word(round).slice(0, 2)}`,
  'Search, a typo': (_, video) => `/api/search?q=${swapped(video.title)}`,
  Transactions: (round) => `/api/transactions?page=${1 + (round % 5)}`,
  'Transactions of a kind': () => '/api/transactions?kind=topUp&status=completed',
  Balance: () => '/api/user/me?',
};

async function open(videos) {
  const site = await startSite({ postgres: true, data: await largeData(videos) });
  const token = await site.logIn('artist');
  const { data: sample } = await site.call(`/api/videos?page=5&limit=${ROUNDS}`);
  await site.db.query(
    `insert into watch_history (user_id, item_id, position_s, watched_at)
     select users.id, item_id, 10, now() from users, unnest($1::uuid[]) item_id where email = 'artist@example.com'`,
    [sample.slice(0, 20).map(({ _id }) => _id)],
  );
  const time = (pathOf) => async (round) => {
    const begun = performance.now();
    // No address is asked for twice, so no answer comes from the cache.
    await site.call(`${pathOf(round, sample[round % ROUNDS])}&round=${round}`, { token });
    return performance.now() - begun;
  };
  return { time, stop: site.stop };
}

export default async function measure() {
  const [large, small] = [await open(100_000), await open(10_000)];
  const rows = [];
  for (const [name, pathOf] of Object.entries(CALLS)) {
    const [ours, theirs] = (await inTurns(ROUNDS, large.time(pathOf), small.time(pathOf))).map(p95);
    rows.push({
      measure: `${name}, p95`,
      target: '≤ 2 × baseline',
      figure: `${ours.toFixed(1)} ms, ${(ours / theirs).toFixed(1)} ×`,
      baseline: `${theirs.toFixed(1)} ms`,
      met: ours <= 2 * theirs,
    });
  }
  await Promise.all([large.stop(), small.stop()]);
  return rows;
}
