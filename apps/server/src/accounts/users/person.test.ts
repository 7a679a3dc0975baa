import { mailedToken, signUpBody, startTestSite } from '../../testing';

async function profileAfterSignUp(site, changes) {
  const body = signUpBody(changes);
  const answer = await site.call('POST', '/auth/sign-up', { body });
  if (answer.statusCode !== 200) return Object.keys(answer.json().details.fields).sort();
  const token = await mailedToken(site, body.email);
  const as = (await site.call('POST', '/api/auth/confirm', { body: { token } })).json().data;
  const { birthDate, gender } = (await site.call('GET', '/api/user/account', { as })).json().data
    .profile;
  return { birthDate, gender };
}

const NEITHER = { birthDate: undefined, gender: undefined };

test('sign-up asks for a birth date and a sex, and takes "prefer not to say"', async () => {
  const site = await startTestSite();
  expect(await profileAfterSignUp(site, NEITHER)).toEqual(['birthDate', 'gender']);
  expect(await profileAfterSignUp(site, { gender: 'undisclosed' })).toEqual({
    birthDate: '1990-05-17',
    gender: null,
  });
  await site.close();
});

test('an operator can drop both questions', async () => {
  const site = await startTestSite({ ASK_BIRTH_DATE: 'false', ASK_SEX: 'false' });
  expect((await site.call('GET', '/api/site')).json().data.unasked).toEqual([
    'birthDate',
    'gender',
  ]);
  expect(await profileAfterSignUp(site, NEITHER)).toEqual({ birthDate: null, gender: null });
  await site.close();
});
