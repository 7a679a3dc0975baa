/** Fills a site through its calls with one of each thing that a later version must still open. */
import { amountUnits } from '@houselights/contracts/chain';
import type { LightMyRequestResponse } from 'fastify';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createAdmin } from '../app/cli/createAdmin';
import { enableTwoFactor, mailedToken, signUpBody } from './accounts';
import { catchUp } from './chain';
import { makeFootage, picture, tone } from './footage';
import { eventually, showBody, startingIn } from './live';
import type { CallOptions, TestSite } from './site';
import type { TestUser } from './users';

const PASSWORD = 'a frozen password';
const LENGTH_S = 3;
const SOURCE = `${picture('160x90', LENGTH_S, 10)} ${tone(LENGTH_S)} -c:v libx264 -pix_fmt yuv420p -g 10 -c:a aac`;

type Session = Pick<TestUser, 'accessToken' | 'refreshToken' | 'email'>;

/** Gives what the tests need to know: names, ids, secrets and what the fan was shown. */
export async function actOutRelease(site: TestSite): Promise<object> {
  async function call(name: string, options: CallOptions): Promise<LightMyRequestResponse> {
    const [method, url] = name.split(' ') as ['GET', string];
    const answer = await site.call(method, url, options);
    if (answer.statusCode >= 400) throw new Error(`${name} was refused: ${answer.body}`);
    return answer;
  }
  const ask = async (as: Session | null, name: string, body?: object, key?: string) =>
    (await call(name, { as, body, headers: key ? { 'idempotency-key': key } : {} })).json();
  const logIn = async (emailOrName: string): Promise<Session> =>
    (await ask(null, 'POST /auth/log-in', { emailOrName, password: PASSWORD, remember: true }))
      .data;
  async function signUp(userName: string, email: string): Promise<Session> {
    await ask(null, 'POST /auth/sign-up', signUpBody({ userName, email, password: PASSWORD }));
    await ask(null, 'POST /api/auth/confirm', { token: await mailedToken(site, email) });
    return logIn(email);
  }

  await Promise.all(site.modules.map((module) => module.listen?.()));
  const owner = { email: 'owner@example.test', userName: 'the_owner', password: PASSWORD };
  await createAdmin(site, owner);
  const admin = await logIn(owner.email);
  const artist = await signUp('the_artist', 'artist@example.test');
  const fan = await signUp('Zoë 山田', 'fan@example.test');
  const act = { title: 'Ashby', urlId: 'ashby', category: 'Folk', bio: 'Songs.', rights: true };
  await ask(artist, 'POST /api/application', act);
  const [application] = (await ask(admin, 'GET /api/admin/applications')).data;
  await ask(admin, `POST /api/admin/applications/${application._id}/approve`, { plan: 'Year' });

  await catchUp(site);
  const { treasuryAddress: recipient } = (await ask(admin, 'GET /api/admin/reconciliation')).data;
  const { local } = await site.chain.connection();
  await local?.give({ asset: 'bnb', recipient, amount: amountUnits('10') });
  await local?.give({ asset: 'token', recipient, amount: amountUnits('50000') });
  await ask(fan, 'POST /api/dev/faucet', { asset: 'token' });
  await eventually(async () => {
    await catchUp(site);
    const { agrees, faults } = (await ask(admin, 'GET /api/admin/reconciliation')).data;
    if (!agrees) throw new Error(faults.join(' '));
  });

  async function upload(title: string, terms: object): Promise<string> {
    const body = makeFootage(`${SOURCE} film.mp4`);
    const tus = { 'tus-resumable': '1.0.0' };
    const headers = { ...tus, 'upload-length': body.length };
    const url = String((await call('POST /api/uploads', { as: artist, headers })).headers.location);
    await call(`PATCH ${url}`, {
      as: artist,
      body,
      headers: { ...tus, 'upload-offset': 0, 'content-type': 'application/offset+octet-stream' },
    });
    const video = { uploadId: url.split('/').pop(), title, publish: true, ...terms };
    return (await ask(artist, 'POST /api/videos', video)).data._id;
  }
  async function announce(title: string, inDays: number): Promise<string> {
    const when = startingIn(inDays * 24 * 60, site.platform.now());
    const body = showBody({ title, ...when, payPerView: true, coins: 25 });
    return (await ask(artist, 'POST /event/create', body))._id;
  }
  const paid = { access: 'paid', priceCents: 499 };
  const items = {
    cardVideo: await upload('Bought by card', paid),
    tokenVideo: await upload('Bought with "tokens" \\ 🎸', paid),
    pastShow: await announce('Last night', 0),
    comingShow: await announce('Still to come', 7),
  };
  await site.platform.jobs.drain();

  async function buy(url: string, body: { method: string; [field: string]: unknown }) {
    const key = crypto.randomUUID();
    const { _id } = (await ask(fan, `POST ${url}`, body, key)).data;
    if (body.method === 'card') await ask(fan, `POST /api/dev/sandbox/${_id}`, { answer: 'pay' });
    return { _id, url, key, body };
  }
  const item = (itemType: string, itemId: string, method: string) =>
    buy('/api/purchases', { itemType, itemId, method });
  const orders = {
    topUp: await buy('/api/buytoken', { cents: 5000, method: 'card' }),
    cardVideo: await item('video', items.cardVideo, 'card'),
    tokenVideo: await item('video', items.tokenVideo, 'tokens'),
    pastShow: await item('program', items.pastShow, 'tokens'),
    comingShow: await item('program', items.comingShow, 'tokens'),
    plan: await buy('/api/subscription', { period: 'Month', method: 'tokens' }),
  };

  const ingest = { as: artist, headers: { host: '127.0.0.1' } };
  const { rtmpUrl, streamKey } = (
    await call(`GET /api/events/${items.pastShow}/ingest`, ingest)
  ).json();
  const encoder = `-v error -re ${SOURCE} -f flv ${rtmpUrl}/${streamKey}`;
  await promisify(execFile)('ffmpeg', encoder.split(' '));
  await eventually(async () => {
    const { url } = await ask(fan, `GET /api/programs/${items.pastShow}/playback`);
    const { body } = await call(`GET ${new URL('live-main.m3u8', url).pathname}`, {});
    if (body.split('#EXTINF').length <= LENGTH_S) throw new Error('The stream is not all stored.');
  });
  await ask(artist, `POST /event/${items.pastShow}/stop`);
  await site.platform.jobs.drain();

  const { secret, backupCodes } = await enableTwoFactor(site, fan as TestUser, 'AUTHENTICATOR');
  const waitingVideo = await upload('Waiting its turn', { access: 'free' });
  const shownTo = async (as: Session) => ({
    me: (await ask(as, 'GET /api/user/me')).data,
    plan: (await ask(as, 'GET /api/subscription')).data,
    statement: (await ask(as, 'GET /api/transactions')).data,
  });
  const { accessToken, refreshToken } = fan;
  return {
    password: PASSWORD,
    lengthS: LENGTH_S,
    items: { ...items, waitingVideo },
    orders,
    fan: { accessToken, refreshToken, secret, backupCodes, ...(await shownTo(fan)) },
    artist: await shownTo(artist),
    admin: { email: admin.email },
  };
}
