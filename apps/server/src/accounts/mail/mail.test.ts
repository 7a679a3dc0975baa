import { EventEmitter, once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { createJobRunner } from '../../platform/platform/jobs';
import { seal } from '../../platform/secrets';
import { createTestUser, startTestSite } from '../../testing';
import { getUser } from '../users';
import { mailsTo } from './log';
import { createMailer, readRelay } from '.';

test('no mail is worded on the server, where no story could show it', () => {
  const root = new URL('../../', import.meta.url);
  const sources = readdirSync(root, { recursive: true }).filter((path) =>
    /(?<!\.test)\.ts$/.test(path),
  );
  expect(sources.length).toBeGreaterThan(100);
  const wording = (path) => /\bparagraphs\s*[:,}]/.test(readFileSync(new URL(path, root), 'utf8'));
  expect(sources.filter(wording)).toEqual([]);
});

test.each([
  ['me:a/b#c?d@e%f', 'me', 'a/b#c?d@e%f'],
  ['me:123/b', 'me', '123/b'],
  ['me@example.test:a:b', 'me@example.test', 'a:b'],
  ['me%40example.test:a%2Fb%25', 'me@example.test', 'a/b%'],
])('the login %s is read whole', (login, user, pass) => {
  const { url, auth } = readRelay({ SMTP_URL: `smtps://${login}@mail.example.test:465?name=a` });
  expect([url.href, auth]).toEqual(['smtps://mail.example.test:465?name=a', { user, pass }]);
});

test('personal mail passes bulk mail, which shares connections and repeats only what was refused', async () => {
  const password = 'a/b#c?d@e%f';
  const relay = new EventEmitter();
  const opened = once(relay, 'open');
  const received = [];
  let logins = 0;
  let refusals = 0;
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth: (auth, _session, done) =>
      auth.password === password ? done(null, { user: ++logins }) : done(new Error('Wrong')),
    async onData(stream, { envelope }, done) {
      const [name] = envelope.rcptTo[0].address.split('@');
      await text(stream);
      if (name.startsWith('fan')) await opened;
      if (name === 'fan3' && refusals++ === 0) return done(new Error('Not now'));
      received.push(name);
      relay.emit('mail');
      done();
    },
  });
  const arrived = async (count) => {
    while (received.length < count) await once(relay, 'mail');
  };
  await new Promise((resolve) => smtp.listen(0, '127.0.0.1', resolve));
  const site = await startTestSite();
  const { connection, db, key, log } = site.platform;
  log.level = 'silent';
  const jobs = createJobRunner(connection, log, 60);
  const env = { SMTP_URL: `smtp://me:${password}@127.0.0.1:${smtp.server.address().port}` };
  const mailer = createMailer({ ...site.platform, jobs, config: { env } }, site.site);
  const fans = Array.from({ length: 30 }, (_, n) => `fan${n}`);
  const send = (tx, name, more) =>
    mailer.send(tx, { email: `${name}@example.test`, language: null }, () => ({
      subject: 'Hi',
      paragraphs: [],
      ...more,
    }));
  try {
    await jobs.open();
    await db.transaction(async (tx) => {
      for (const fan of fans) await send(tx, fan, { urgency: 'bulk' });
      await send(tx, 'receipt', {});
      await send(tx, 'code', { code: '123456' });
      // As the release queued it.
      const sealed = await seal(
        key('mail'),
        JSON.stringify({ to: 'old@example.test', subject: 'Hi', text: 'Hi', html: 'Hi' }),
      );
      await jobs.enqueue(
        tx,
        { name: 'mail', retries: 10, retryDelayS: 5, timeLimitS: 120 },
        { sealed },
      );
    });
    await jobs.work();
    await arrived(3);
    expect(received.toSorted()).toEqual(['code', 'old', 'receipt']);
    relay.emit('open');
    await arrived(33);
    expect(received.slice(3).sort()).toEqual(fans.sort());
    // Ten, and one in place of that which was refused.
    expect(logins).toBeLessThanOrEqual(11);
  } finally {
    relay.emit('open');
    await jobs.close();
    await Promise.all([site.close(), new Promise((done) => smtp.close(done))]);
  }
});

test('the log follows a mail that the server refuses, and its copy that it takes', async () => {
  let full = true;
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData: (stream, _session, done) =>
      void text(stream).then(() => done(full ? new Error('Mailbox full') : null)),
  });
  await new Promise((resolve) => smtp.listen(0, '127.0.0.1', resolve));
  const site = await startTestSite();
  const { db } = site.platform;
  const queued = [];
  let deliver;
  const jobs = {
    handle: (_lane, handler) => (deliver ??= handler),
    enqueue: (_tx, _lane, data) => queued.push(data),
  };
  const env = { SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}` };
  const mailer = createMailer({ ...site.platform, jobs, config: { env } }, site.site);
  const stopping = new AbortController();
  const attempt = (lastAttempt) =>
    deliver(queued.at(-1), { signal: stopping.signal, lastAttempt }).catch(() => undefined);
  try {
    const fan = await getUser(db, (await createTestUser(site)).id);
    const states = async () => (await mailsTo(db, fan)).map(({ state }) => state);
    await mailer.send(db, fan, () => ({ subject: 'Hi', paragraphs: [] }));
    expect(await states()).toEqual(['queued']);
    await attempt(false);
    expect(await states()).toEqual(['retrying']);
    await attempt(true);
    const [failed] = await mailsTo(db, fan);
    expect(failed.problem).toMatch(/Mailbox full/);
    full = false;
    await mailer.sendAgain(db, failed._id);
    await attempt(false);
    expect(await states()).toEqual(['sent', 'failed']);
  } finally {
    stopping.abort();
    await Promise.all([site.close(), new Promise((done) => smtp.close(done))]);
  }
});
