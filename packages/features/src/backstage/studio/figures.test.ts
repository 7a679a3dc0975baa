/** @jest-environment jsdom */
import { expect, jest, test } from '@jest/globals';
import { startTab, unreachable } from '../../testing';
import { mountHook } from '../../testing/mountHook';
import { useItemFigures, useStreamHealth } from './figures';

const LIST = 'GET /api/studio/figures/show/attendees.csv';
const HEALTH = 'GET /api/events/show/health';

test('the attendee list is saved once for a double press, and a failure is told', async () => {
  const saveFile = jest.fn();
  const tab = await startTab([], { user: {}, services: { saveFile } });
  tab.server.on('GET /api/studio/figures/show', { data: { peakViewers: 3 } });
  tab.server.on(LIST, () => new Promise((answer) => setTimeout(answer, 100, 'a file')));
  const page = await mountHook(tab, () => useItemFigures('show'));
  expect(page.now().value).toEqual({ status: 'ready', data: { peakViewers: 3 } });
  await page.run((figures) => figures.onSaveAttendees());
  expect(page.now().saving).toBe(true);
  await page.run((figures) => figures.onSaveAttendees(), 100);
  expect(saveFile.mock.calls).toEqual([['attendees-show.csv', 'a file']]);

  tab.server.on(LIST, unreachable);
  await page.run((figures) => figures.onSaveAttendees());
  expect([tab.toasts(), page.now().saving]).toEqual([
    [expect.stringContaining('cannot be reached')],
    false,
  ]);
});

test('the stream’s health stays fresh, for the last minutes or the whole show', async () => {
  const tab = await startTab([], { user: {} });
  let stepS = 5;
  tab.server.on(HEALTH, () => ({ data: { stepS, points: [] } }));
  const page = await mountHook(tab, () => useStreamHealth('show'));
  stepS = 10;
  await page.run(() => undefined, 2000);
  expect(page.now().value.data.stepS).toBe(10);
  const lately = tab.server.calls(HEALTH).at(-1);
  await page.run((health) => health.onWhole(true));
  expect([lately.query, tab.server.calls(HEALTH).at(-1).query]).toEqual([{ minutes: '10' }, {}]);
});
