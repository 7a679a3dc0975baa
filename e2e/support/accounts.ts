import { expect, type APIRequestContext, type BrowserContext } from '@playwright/test';
import { randomInt } from 'node:crypto';

export const PASSWORD = 'houselights';

/** The path of the link in the newest mail to the address that has one matching the pattern. */
export async function mailedLink(request: APIRequestContext, to: string, pattern: RegExp) {
  let path: string | undefined;
  await expect(async () => {
    const { data } = await (await request.get('/api/dev/inbox', { params: { to } })).json();
    const links = data.flatMap(({ text }) => text.match(/https?:\/\/\S+/g) ?? []);
    path = links
      .map((link) => link.replace(/^https?:\/\/[^/]+/, ''))
      .find((link) => pattern.test(link));
    expect(path).toBeDefined();
  }).toPass({ timeout: 60_000 });
  return path as string;
}

/** Signs the browser in without the form, and gives the login's answer with headers for further calls. */
export async function logIn(context: BrowserContext, emailOrName: string, password = PASSWORD) {
  const answer = await context.request.post('/auth/log-in', {
    data: { emailOrName, password, remember: true },
  });
  expect(answer.status(), await answer.text()).toBe(200);
  const { data: user } = await answer.json();
  const url = new URL(answer.url()).origin;
  await context.addCookies([
    { name: 'houselights_session', value: `token=${user.accessToken}`, url },
  ]);
  // As someone who has been asked for their interests before.
  await context.addInitScript((id) => {
    if (window === top && location.protocol.startsWith('http'))
      localStorage.setItem('houselights.interestsAsked', JSON.stringify([id]));
  }, user._id);
  return { ...user, headers: { authorization: `Bearer ${user.accessToken}` } };
}

/** Makes and confirms an account that no other test touches, and signs the browser in. */
export async function logInAsNewUser(context: BrowserContext) {
  const userName = `fan${randomInt(1e9, 1e10)}`;
  const email = `${userName}@example.test`;
  const data = {
    email,
    userName,
    password: PASSWORD,
    birthDate: Date.UTC(1990, 0, 1),
    gender: 'female',
    country: 'US',
  };
  await expect(await context.request.post('/auth/sign-up/', { data })).toBeOK();
  const token = (await mailedLink(context.request, email, /^\/login\//)).split('/')[2];
  await expect(await context.request.post('/api/auth/confirm', { data: { token } })).toBeOK();
  return logIn(context, email);
}
