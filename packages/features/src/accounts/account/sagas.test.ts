import { formsFeature } from '../../runtime/forms';
import { pageLeft } from '../../runtime/navigation';
import { behindCode, codeRefusal, refusal, startTab, testUser } from '../../testing';
import { codeSubmitted } from '../twoFactor';
import { accountFeature } from './sagas';
import * as actions from './slice';

const profile = {
  email: 'fan@example.test',
  userName: 'balcony',
  firstName: 'Ana',
  lastName: 'Reis',
  gender: 'female',
  birthDate: '1970-01-02',
};
const passwords = { oldPassword: 'opener', newPassword: 'encore', confirmPassword: 'encore' };

let tab;
const form = (name) => tab.state(formsFeature)[name];
const step = () => tab.state(accountFeature).step;
beforeEach(async () => {
  tab = await startTab([accountFeature], { user: {} });
});

describe.each([
  [
    'profile',
    actions.profileSubmitted(profile),
    'PATCH /api/user/profile',
    { ...profile, birthDate: 86_400_000 },
  ],
  ['avatar', actions.avatarChosen(new Blob(['png'])), 'PUT /api/user/avatar', expect.any(Blob)],
  [
    'password',
    actions.passwordSubmitted(passwords),
    'PUT /api/user/password',
    { oldPassword: 'opener', newPassword: 'encore' },
  ],
  [
    'addresses',
    actions.addressesSubmitted({ billing_zip: '4000' }),
    'PUT /api/user/addresses',
    { billing_zip: '4000' },
  ],
  ['avatar', actions.avatarRemoved(), 'DELETE /api/user/avatar', undefined],
  ['emailChange', actions.emailChangeCancelled(), 'DELETE /api/user/email', undefined],
  [
    'emailChange',
    actions.emailLinkAsked('a@b.test'),
    'PATCH /api/user/profile',
    { email: 'a@b.test' },
  ],
  ['country', actions.countryChosen('PT'), 'PUT /api/user/changeCountry', { country: 'PT' }],
  ['export', actions.exportAsked(), 'GET /api/user/export', undefined],
  [
    'deletion',
    actions.deletionConfirmed({ password: 'encore' }),
    'POST /api/user/delete',
    { password: 'encore' },
  ],
  ['factor', actions.disableAsked(), 'POST /auth/2fa/disable/', {}],
])('the %s form', (name, action, call, body) => {
  test('makes its call', async () => {
    tab.server.on(call, { data: testUser() });
    await tab.send(action);
    expect([tab.server.calls(call)[0].body, form(name).status]).toEqual([body, 'succeeded']);
  });

  test('shows a refusal, and changes nothing', async () => {
    tab.server.on(call, refusal(409, 409001, 'No.', { details: { fields: { field: 'No.' } } }));
    await tab.send(action);
    expect(form(name)).toEqual({ status: 'failed', message: 'No.', fields: { field: 'No.' } });
    expect([tab.user(), tab.savedFiles, tab.loaded]).toEqual([testUser(), [], []]);
  });
});

test('a new email takes a code, then waits for its link', async () => {
  const email = 'new@example.test';
  tab.server.on('PATCH /api/user/profile', behindCode({ data: testUser({ userName: 'balcony' }) }));
  await tab.send(actions.profileSubmitted({ ...profile, email }));
  await tab.send(codeSubmitted('123456'));
  expect([tab.user().userName, form('profile').message]).toEqual([
    'balcony',
    expect.stringContaining(email),
  ]);
  tab.server.on('POST /api/user/email', { data: testUser({ email }) });
  await tab.send(actions.emailLinkOpened('token'));
  expect([tab.user().email, tab.visited]).toEqual([email, ['/user/user-info']]);
});

test('a spent email link and a device that cannot be revoked each say why', async () => {
  tab.server.on('POST /api/user/email', refusal(400, 400001, 'Expired.'));
  tab.server.on('DELETE /api/user/devices/7', refusal(404, 404001, 'Gone.'));
  await tab.send(actions.emailLinkOpened('token'));
  await tab.send(actions.revokeAsked('7'));
  expect([tab.toasts(), tab.state(accountFeature).revokingId]).toEqual([
    ['Expired.', 'Gone.'],
    null,
  ]);
});

test('an export is handed over as a file', async () => {
  tab.server.on('GET /api/user/export', { comments: ['Bravo'] });
  await tab.send(actions.exportAsked());
  expect(JSON.parse(await tab.savedFiles[0].content.text())).toEqual({ comments: ['Bravo'] });
});

test('a deletion names what is given up, and signs out', async () => {
  const giveUp = { token: '0', bnb: '500', cents: '30' };
  tab.server.on('POST /api/user/delete', behindCode({}));
  await tab.send(actions.deletionConfirmed({ password: 'encore', giveUp }));
  await tab.send(codeSubmitted('123456'));
  expect(tab.server.calls('POST /api/user/delete').at(-1)).toMatchObject({ body: { giveUp } });
  expect([tab.browser.jar.read(), tab.loaded]).toEqual([undefined, ['/login?deleted=1']]);
});

describe('a second factor', () => {
  const provider = 'AUTHENTICATOR';
  const setup = {
    provider,
    reqId: 'setup-1',
    authenticator: { secret: 'KEY', uri: 'otpauth://key' },
  };

  test('is set up after a wrong code, and shows its backup codes until the page is left', async () => {
    tab.server.on('POST /auth/2fa/setup', setup);
    await tab.send(actions.setUpAsked(provider));
    expect(step()).toEqual({ name: 'code', provider, authenticator: setup.authenticator });
    tab.server.on('POST /auth/2fa/', codeRefusal({ errorCode: 3, newReqId: 'setup-2' }));
    await tab.send(codeSubmitted('000000'));
    tab.server.on('POST /auth/2fa/', { backupCodes: ['A-B'] });
    await tab.send(codeSubmitted('123456'));
    expect(tab.server.calls('POST /auth/2fa/')[1].body).toEqual({
      provider,
      OTP: '123456',
      reqId: 'setup-2',
    });
    expect([tab.user().has2FA, step()]).toEqual([true, { name: 'backupCodes', codes: ['A-B'] }]);
    await tab.send(pageLeft());
    expect(step().name).toBe('overview');
  });

  test('is changed only after a code from the old one, and the change can be cancelled', async () => {
    tab.server.on('POST /auth/2fa/setup', behindCode(setup));
    await tab.send(actions.setUpAsked(provider));
    expect([tab.modal().kind, step().name]).toEqual(['twoFactor', 'overview']);
    await tab.send(codeSubmitted('123456'));
    expect([tab.modal(), step().name]).toEqual([undefined, 'code']);
    await tab.send(actions.stepsLeft());
    await tab.send(codeSubmitted('123456'));
    expect([step().name, tab.server.calls('POST /auth/2fa/')]).toEqual(['overview', []]);
  });

  test('gets new backup codes, and is turned off, each with a code', async () => {
    tab.server.on('POST /api/auth/2fa/backup-codes', behindCode({ backupCodes: ['C-D'] }));
    tab.server.on('POST /auth/2fa/disable/', behindCode({}));
    await tab.send(actions.backupCodesAsked());
    await tab.send(codeSubmitted('123456'));
    expect([step().codes, tab.user().has2FA]).toEqual([['C-D'], true]);
    await tab.send(actions.disableAsked());
    await tab.send(codeSubmitted('123456'));
    expect(tab.user().has2FA).toBe(false);
  });
});
