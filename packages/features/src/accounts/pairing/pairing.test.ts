import { formsFeature } from '../../runtime/forms';
import { pageLeft } from '../../runtime/navigation';
import { refusal, refusalFor, sessionStarted, startTab, unreachable } from '../../testing';
import { codeApproved, codeWanted, pairingFeature } from './pairing';

const CLAIM = 'POST /api/pairing/claim';
const shown = { code: 'K7QM2XWD', url: 'http://site/check-qr?code=K7QM2XWD' };

async function device(...answers) {
  const tab = await startTab([pairingFeature], { address: '/tv' });
  tab.server.on('POST /api/pairing', { data: { ...shown, secret: 'secret' } });
  tab.server.on(CLAIM, () => answers.shift() ?? { waiting: true });
  await tab.send(codeWanted());
  return tab;
}

test('a device keeps its code up through an outage, and signs in once approved', async () => {
  const tab = await device({ waiting: true }, unreachable, sessionStarted());
  await tab.advance(5999);
  expect([tab.state(pairingFeature), tab.user()]).toEqual([{ status: 'ready', data: shown }, null]);
  await tab.advance(1);
  expect([tab.user().id, tab.visited]).toEqual(['user-1', ['/']]);
});

test('a device stops asking once its code has expired', async () => {
  const tab = await device(refusalFor('pairingExpired'));
  await tab.advance(10_000);
  expect(tab.state(pairingFeature)).toEqual({
    status: 'failed',
    message: 'This code has expired.',
  });
  expect(tab.server.calls(CLAIM)).toHaveLength(1);
});

test('a device stops asking once its page is left', async () => {
  const tab = await device();
  await tab.send(pageLeft());
  await tab.advance(10_000);
  expect(tab.server.calls(CLAIM)).toEqual([]);
});

test.each([
  [{}, 'succeeded'],
  [refusal(400, 400001), 'failed'],
])('a phone approves a code', async (respond, status) => {
  const tab = await startTab([pairingFeature], { user: {} });
  tab.server.on('POST /api/pairing/approve', respond);
  await tab.send(codeApproved({ code: shown.code }));
  expect(tab.state(formsFeature).pairing.status).toBe(status);
});
