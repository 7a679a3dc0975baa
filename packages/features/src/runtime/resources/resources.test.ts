import { expect, test } from '@jest/globals';
import { refusal, startTab } from '../../testing';
import {
  resourceAsked,
  resourceHidden,
  resourcesChanged,
  resourcesFeature,
  resourceShown,
} from './resources';

test('a resource fails with its cause, reloads, keeps its data through a later failure, and goes when hidden', async () => {
  const tab = await startTab([resourcesFeature]);
  const loadable = () => tab.state(resourcesFeature)['/mine/1']?.loadable;
  tab.server.on('GET /mine/1', refusal(403, 403001, 'Not yours.'));
  await tab.send(resourceShown('/mine/1'));
  expect(loadable()).toEqual({ status: 'failed', message: 'Not yours.' });
  tab.server.on('GET /mine/1', { n: 1 });
  await tab.send(resourcesChanged('/mine'));
  tab.server.on('GET /mine/1', refusal(403, 403001));
  await tab.send(resourceAsked('/mine/1'));
  expect(loadable()).toEqual({ status: 'ready', data: { n: 1 } });
  await tab.send(resourceHidden('/mine/1'));
  expect(loadable()).toBeUndefined();
});
