import { expect, test } from '@jest/globals';
import { pageLeft } from '../../runtime/navigation';
import { startTab, unreachable } from '../../testing';
import { LIVE_CHECK_INTERVAL_MS, liveActiveFeature } from './liveActive';

test('the Live link follows the server on each navigation and by the clock, through failures', async () => {
  const tab = await startTab([liveActiveFeature]);
  tab.server.on('GET /api/live/active', { active: true });
  await tab.send(pageLeft());
  tab.server.on('GET /api/live/active', unreachable);
  await tab.advance(LIVE_CHECK_INTERVAL_MS);
  expect(tab.state(liveActiveFeature)).toBe(true);
  tab.server.on('GET /api/live/active', { active: false });
  await tab.advance(LIVE_CHECK_INTERVAL_MS);
  expect(tab.state(liveActiveFeature)).toBe(false);
});
