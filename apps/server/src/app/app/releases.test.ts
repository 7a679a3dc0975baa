import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { TOTP } from 'otpauth';
import { auditLedger } from '../../money/ledger';
import { readMigrations } from '../../platform/platform';
import { sweepCheckout } from '../../testing';
import { auditOrders } from '../../testing/books';
import { catchUp } from '../../testing/chain';
import { asItWasLeft, fromItsBackup, openRelease, readReleases } from '../../testing/releases';

const HOUR_MS = 3_600_000;
const releases = readReleases();
const pick = (from, names) => Object.fromEntries(names.split(' ').map((one) => [one, from[one]]));

/** Fetches every playlist and segment, and decodes them to the end. */
async function decode(url) {
  const decoded = async (output) => {
    const args = `-v error -xerror -i ${url} ${output} -`.split(' ');
    return (await promisify(execFile)('ffmpeg', args, { encoding: 'buffer' })).stdout;
  };
  const frames = await decoded(
    '-vf fps=10,format=rgb24,scale=2:1:flags=area -pix_fmt rgb24 -f rawvideo',
  );
  const sound = await decoded('-ac 1 -ar 8000 -f s8');
  const [leftRed, , leftBlue, rightRed, , rightBlue] = frames.subarray(-6);
  return {
    pictureS: Math.round(frames.length / 6 / 10),
    soundS: Math.round(sound.length / 8000),
    orangeAndBlue: leftRed > leftBlue + 100 && rightBlue > rightRed + 100,
  };
}

describe.each(releases)('release $name', (release) => {
  const { facts } = release;
  const { items, orders, password, lengthS } = facts;
  const WHOLE = { pictureS: lengthS, soundS: lengthS, orangeAndBlue: true };

  test('has none of its migrations edited or removed, and none put before its last', () => {
    const last = Object.keys(facts.migrations).at(-1);
    const released = readMigrations().filter(({ name }) => name <= last);
    expect(Object.fromEntries(released.map((one) => [one.name, one.checksum]))).toEqual(
      facts.migrations,
    );
  });

  // One visit, in order: the later steps move money and the clock.
  describe.each([
    ['as it was left', asItWasLeft],
    ['from its backup', fromItsBackup],
  ])('%s', (_, fill) => {
    let site, host, fan;
    beforeAll(async () => {
      site = await openRelease(release, fill);
      ({ host } = new URL(await site.http.listen({ host: '127.0.0.1', port: 0 })));
    }, 300_000);
    afterEach(async () => {
      expect(await auditLedger(site.platform.db)).toEqual([]);
      expect(await auditOrders(site.platform.db)).toEqual({});
    });
    afterAll(() => site?.close());

    const read = async (as, url) => (await site.call('GET', url, { as })).json().data;
    const units = async (as) => BigInt((await read(as, '/api/user/me')).balanceTokenUnits);
    const tryLogIn = async (emailOrName, proof = {}) =>
      (
        await site.call('POST', '/auth/log-in', { body: { emailOrName, password, ...proof } })
      ).json();
    const logIn = async (email) => (await tryLogIn(email)).data;
    async function logInFan(OTP) {
      const { twoFADetails } = await tryLogIn(facts.fan.me.userName);
      expect(twoFADetails.provider).toBe('AUTHENTICATOR');
      return (await tryLogIn(facts.fan.me.userName, { reqId: twoFADetails.reqId, OTP })).data;
    }
    const code = () =>
      new TOTP({ secret: facts.fan.secret }).generate({ timestamp: site.platform.now().getTime() });
    const playback = (as, path) =>
      site.call('GET', `/api/${path}/playback`, { as, headers: { host } });
    async function watch(as, path) {
      const answer = await playback(as, path);
      expect(answer.json()).toHaveProperty('url');
      return decode(answer.json().url);
    }

    test('the old session is renewed from its cookie', async () => {
      const expired = await site.call('GET', '/api/user/me', { as: facts.fan });
      expect(expired.json().details).toMatchObject({ canBeRefreshed: true });
      const renewed = await site.call('POST', '/api/auth/refresh', {
        cookies: { houselights_refresh: facts.fan.refreshToken },
      });
      expect(await read(renewed.json(), '/api/user/me')).toMatchObject({
        email: facts.fan.me.email,
      });
    });

    test('its items are indexed again, and found', async () => {
      const [{ _id, title }] = await read(null, '/api/videos');
      const found = await read(null, `/api/search?q=${encodeURIComponent(title)}`);
      expect(found.map((item) => item._id)).toContain(_id);
      expect((await site.platform.connection.query('select from search_backlog')).rows).toEqual([]);
    });

    test('the fan logs in with the password and the authenticator, or a backup code', async () => {
      const { email } = facts.fan.me;
      expect(await logInFan(facts.fan.backupCodes[0])).toMatchObject({ email });
      expect((fan = await logInFan(code()))).toMatchObject({ email });
    });

    test('balances, deposit addresses, plans and statements are what the release showed', async () => {
      const artist = await logIn(facts.artist.me.email);
      for (const [as, { me, plan, statement }] of [
        [fan, facts.fan],
        [artist, facts.artist],
      ]) {
        expect(await read(as, '/api/user/me')).toMatchObject(
          pick(me, 'userName role has2FA balanceTokenUnits BSCWalletAddress linkedArtistId'),
        );
        expect(await read(as, '/api/subscription')).toMatchObject(pick(plan, 'period dateEnd'));
        const lines = (rows) => rows.map((row) => pick(row, '_id kind status asset amount txHash'));
        expect(lines(await read(as, '/api/transactions'))).toEqual(lines(statement));
      }
    });

    test('every order is still paid, and one sent again under its key is not charged again', async () => {
      for (const { _id } of Object.values(orders))
        expect(await read(fan, `/api/orders/${_id}`)).toMatchObject({ status: 'paid' });
      const { _id, url, key, body } = orders.tokenVideo;
      const headers = { 'idempotency-key': key };
      const again = await site.call('POST', url, { as: fan, headers, body });
      expect(again.json()).toMatchObject({ data: { _id } });
      expect(await units(fan)).toBe(BigInt(facts.fan.me.balanceTokenUnits));
    });

    test.each([
      ['the video bought by card', `videos/${items.cardVideo}`],
      ['the video bought with tokens', `videos/${items.tokenVideo}`],
      ['the replay', `programs/${items.pastShow}`],
    ])('%s plays, and not for a guest', async (_, path) => {
      expect(await watch(fan, path)).toEqual(WHOLE);
      expect((await playback(null, path)).statusCode).toBe(401);
    });

    test('the waiting job transcodes and publishes its upload', async () => {
      const path = `videos/${items.waitingVideo}`;
      expect((await playback(fan, path)).statusCode).toBe(404);
      await site.platform.jobs.drain();
      expect(await watch(fan, path)).toEqual(WHOLE);
    });

    test('the chain backs the books, and the deposit is not credited twice', async () => {
      await catchUp(site);
      const admin = await logIn(facts.admin.email);
      expect(await read(admin, '/api/admin/reconciliation')).toMatchObject({
        agrees: true,
        faults: [],
      });
      expect(await units(fan)).toBe(BigInt(facts.fan.me.balanceTokenUnits));
    });

    test('the ticket in escrow is refunded when its show is cancelled', async () => {
      const [before, as] = [await units(fan), await logIn(facts.artist.me.email)];
      const ticket = facts.fan.statement.find(({ title }) => title.includes('Still to come'));
      await site.call('POST', `/api/events/${items.comingShow}/cancel`, { as });
      await site.platform.jobs.drain();
      expect(await units(fan)).toBe(before - BigInt(ticket.amount));
      expect(await units(as)).toBe(BigInt(facts.artist.me.balanceTokenUnits));
    });

    test('the plan renews from the balance', async () => {
      const [before, endMs] = [await units(fan), Date.parse(facts.fan.plan.dateEnd)];
      site.advance(endMs - HOUR_MS - site.platform.now().getTime());
      await sweepCheckout(site);
      site.advance(HOUR_MS);
      await sweepCheckout(site);
      fan = await logInFan(code());
      const { dateEnd } = await read(fan, '/api/subscription');
      expect(Date.parse(dateEnd) - endMs).toBeGreaterThanOrEqual(28 * 24 * HOUR_MS);
      expect(await units(fan)).toBeLessThan(before);
    });
  });
});
