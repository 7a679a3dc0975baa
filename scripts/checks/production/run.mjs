// From `init` to a first sale and a restored backup, with the built server in production mode:
// separate processes on PostgreSQL, SeaweedFS and an SMTP server. Stripe is a stand-in.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { signUpBody } from '../../../apps/server/src/testing/accounts.ts';
import { makeFootage, picture, tone } from '../../../apps/server/src/testing/footage.ts';
import { showBody, openSocket, startingIn } from '../../../apps/server/src/testing/live.ts';
import { startStripeStandIn } from '../../../apps/server/src/testing/stripeStandIn.ts';
import { freePort } from '../../setup/freePort.mjs';
import { findProgram } from '../../setup/programs.mjs';
import { slowFfmpeg, uploadThroughRestart } from './mishaps.mjs';
import { eventually, launch, runTest, step } from './processes.mjs';
import { openPostgres, startMail, startS3 } from './services.mjs';
import { call, framesIn, logIn, send, siteIn, watch } from './site.mjs';

const OWNER = { email: 'owner@example.test', password: 'the owner’s password' };
const FAN = signUpBody();
const PASSPHRASE = 'the backup’s passphrase\n';
const FRAMES = 125;

assert.ok(
  process.env.TEST_DATABASE_URL && findProgram('weed'),
  'This needs TEST_DATABASE_URL, and SeaweedFS’s `weed` on the PATH.',
);
const scratch = mkdtempSync(join(tmpdir(), 'houselights-production-'));
const postgres = await openPostgres(process.env.TEST_DATABASE_URL);

async function test() {
  const [s3, mail, stripe] = await Promise.all([
    startS3(join(scratch, 's3'), ['media', 'restored']),
    startMail(),
    startStripeStandIn(),
  ]);
  const [PORT, METRICS_PORT, RTMP_PORT] = [await freePort(), await freePort(), await freePort()];
  const [url, cdn] = [`http://127.0.0.1:${PORT}`, `http://localhost:${PORT}`];
  const slow = slowFfmpeg(join(scratch, 'slow'));
  stripe.add('we', {
    object: 'webhook_endpoint',
    url: `${url}/api/stripe/webhook`,
    status: 'enabled',
    enabled_events: ['*'],
  });

  async function setUp(name, S3_BUCKET) {
    const site = siteIn(join(scratch, name));
    await site.run([
      'init',
      '--url',
      url,
      '--database',
      await postgres.create(),
      '--smtp',
      mail.url,
    ]);
    const prices = {
      TOKEN_PRICE_USD: 0.05,
      BNB_PRICE_USD: 600,
      FRANKFURTER_URL: stripe.env.STRIPE_API_URL,
    };
    const tokens = { TOKEN_SALES_BY_CARD: true, TOKENS_ISSUED: 1000 };
    site.set({
      ...s3,
      ...stripe.env,
      ...prices,
      ...tokens,
      S3_BUCKET,
      RTMP_PORT,
      MEDIA_URL: cdn,
      WORKER_TIMEOUT_S: 10,
    });
    return site;
  }
  const mailed = (pattern) =>
    mail.messages.filter(({ to, text }) => to === FAN.email && pattern.test(text));

  const site = await setUp('first', 'media');
  let [a, b, worker, ingest] = await step(
    'four processes start together on an empty database',
    () =>
      Promise.all([
        site.start(['api']),
        site.start(['api'], { PORT, METRICS_PORT }),
        site.start(['worker'], { PATH: slow.PATH }),
        site.start(['ingest']),
      ]),
  );

  const owner = await step(
    'create-admin makes the first account, and doctor is content',
    async () => {
      await site.run(
        ['create-admin', '--email', OWNER.email, '--name', 'the_owner'],
        `${OWNER.password}\n`,
      );
      const report = await site.run(['doctor']);
      for (const name of ['database', 'storage', 'CDN', 'mail'])
        assert.match(report, new RegExp(`^ok +${name}`, 'm'));
      assert.equal((await send(a, '/api/dev/inbox')).status, 404);
      return logIn(a, OWNER);
    },
  );

  const fan = await step('a fan signs up on one process and logs in on the other', async () => {
    await call(a, '/auth/sign-up', { body: FAN });
    const [token] = await eventually(() => mailed(/\/login\//)[0].text.match(/\b[\da-f]{64}\b/));
    await call(b, '/api/auth/confirm', { body: { token } });
    return logIn(b, FAN);
  });

  const itemId = await step(
    'an upload outlives one API process being killed, and another being stopped',
    async () => {
      const footage = makeFootage(
        `${picture('400x225', FRAMES / 25)} ${tone(FRAMES / 25)} -c:v rawvideo -pix_fmt bgr24 -c:a pcm_s16le a.nut`,
      );
      const uploadId = await uploadThroughRestart(site, [a, b], owner, footage);
      const video = {
        uploadId,
        title: 'First Night',
        access: 'paid',
        priceCents: 500,
        publish: true,
      };
      return (await call(b, '/api/videos', { as: owner, body: video }))._id;
    },
  );

  await step(
    'the worker is killed mid-transcode, and the next one finishes the video',
    async () => {
      const status = async () =>
        (await call(b, `/api/videos/${itemId}/processing`, { as: owner })).status;
      await eventually(() => assert.ok(slow.began()));
      await worker.kill();
      assert.equal(await status(), 'waiting');
      [a, worker] = await Promise.all([site.start(['api']), site.start(['worker'])]);
      await eventually(async () => assert.equal(await status(), 'complete'));
      assert.match(worker.output, /Took up the jobs of a worker that is gone/);
      assert.match(
        await (await send(a, `/video/${itemId}`)).text(),
        new RegExp(`First Night.*${cdn}/media/images/`, 's'),
      );
    },
  );

  const playback = `/api/videos/${itemId}/playback`;
  const film = await step(
    'the fan buys it by card, buys tokens, and watches through both',
    async () => {
      assert.equal((await send(b, playback, { as: fan })).status, 403);
      for (const [path, what] of Object.entries({
        '/api/purchases': { itemType: 'video', itemId },
        '/api/buytoken': { cents: 1000 },
      })) {
        const { cardUrl } = await call(a, path, { as: fan, body: { ...what, method: 'card' } });
        const event = stripe.signed('checkout.session.completed', stripe.complete(cardUrl).session);
        await Promise.all([a, b].map((api) => call(api, '/api/stripe/webhook', event)));
      }
      await eventually(() => assert.equal(mailed(/First Night/).length, 1));
      assert.equal((await call(b, '/api/user/me', { as: fan })).BSCTokens, 200);
      const { bytes, addresses } = await watch(a, playback, fan);
      assert.equal(await framesIn(bytes), FRAMES);
      assert.ok(addresses.every(({ origin }) => origin === cdn));
      const ranged = (range) => fetch(addresses[0], { headers: { range: `bytes=${range}` } });
      assert.deepEqual(
        Buffer.from(await (await ranged('4-11')).arrayBuffer()),
        bytes.subarray(4, 12),
      );
      assert.deepEqual(
        [
          (await ranged('99999999-')).status,
          (await fetch(new URL('999.mp4', addresses[0]))).status,
        ],
        [416, 404],
      );
      return bytes;
    },
  );

  const showId = await step(
    'a show goes in at the ingest process and out at an API process',
    async () => {
      const { _id } = await call(a, '/event/create', {
        as: owner,
        body: showBody(startingIn(5, new Date())),
      });
      const { rtmpUrl, streamKey } = await call(b, `/api/events/${_id}/ingest`, { as: owner });
      const args = `-v error -re ${picture('160x90', 600)} -c:v libx264 -preset ultrafast -pix_fmt yuv420p -g 25 -f flv ${rtmpUrl}/${streamKey}`;
      const encoder = launch('the encoder', 'ffmpeg', args.split(' '));
      const { bytes } = await eventually(
        () => watch(a, `/api/programs/${_id}/playback`, owner),
        encoder,
      );
      await encoder.kill();
      assert.ok((await framesIn(bytes)) >= 50);
      return _id;
    },
  );

  await step('chat crosses processes, and all of them recover from a lost database', async () => {
    const { received } = await openSocket(`${b.url}/api/rooms/${showId}/socket`, {
      accessToken: fan,
    });
    const say = (text) =>
      call(a, `/api/rooms/${showId}/messages`, { as: owner, body: { id: text, text } });
    const heard = (...texts) =>
      eventually(() =>
        assert.deepEqual(
          received.flatMap(({ entries = [] }) => entries.flatMap(({ text }) => text ?? [])),
          texts,
        ),
      );
    await say('before');
    await heard('before');
    postgres.cut();
    const statuses = (path) =>
      Promise.all([a, b, worker, ingest].map(async (one) => (await send(one, path)).status));
    assert.deepEqual(
      [await statuses('/healthz'), await statuses('/healthz/live')],
      [Array(4).fill(503), Array(4).fill(200)],
    );
    const refused = await send(a, playback, { as: fan });
    assert.deepEqual(
      [refused.status, (await refused.json()).error],
      [503, 'The database does not answer. Try again shortly.'],
    );
    postgres.mend();
    await eventually(async () => assert.deepEqual(await statuses('/healthz'), Array(4).fill(200)));
    await say('after');
    await heard('before', 'after');
    const late = signUpBody();
    await call(a, '/auth/sign-up', { body: late });
    await eventually(() => assert.ok(mail.messages.some(({ to }) => to === late.email)));
  });

  await step('metrics are on their own port only', async () => {
    const metrics = await (await fetch(`http://127.0.0.1:${METRICS_PORT}/metrics`)).text();
    assert.match(
      metrics,
      /^houselights_request_seconds_count\{method="POST",route="\/api\/videos",status="201"\} 1$/m,
    );
    assert.match(metrics, /^houselights_database_up 1$/m);
    assert.equal((await send(b, '/metrics')).status, 404);
  });

  await step(
    'a backup restored into an empty site has the same accounts, balances and video',
    async () => {
      const file = join(scratch, 'site.tar');
      const [copy] = await Promise.all([
        setUp('second', 'restored'),
        site.run(['backup', file], PASSPHRASE),
      ]);
      const before = await call(a, '/api/user/me', { as: fan });
      assert.deepEqual(
        await Promise.all([a, b, worker, ingest].map((one) => one.stop())),
        [0, 0, 0, 0],
      );
      await copy.run(['restore', file], PASSPHRASE);
      const restored = await copy.start([], { PORT });
      // The token is from before, so the secret came along too.
      assert.deepEqual(await call(restored, '/api/user/me', { as: fan }), before);
      await logIn(restored, OWNER);
      assert.ok((await watch(restored, playback, await logIn(restored, FAN))).bytes.equals(film));
    },
  );
}

await runTest(test, async () => {
  await postgres.close();
  rmSync(scratch, { recursive: true, force: true });
});
