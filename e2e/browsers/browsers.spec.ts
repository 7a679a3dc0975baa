import { test as base, expect, type APIRequestContext } from '@playwright/test';
import { randomInt, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { Key } from 'selenium-webdriver';
import { missingForWebDriver } from '../../scripts/setup/programs.mjs';
import { logInAsNewUser, mailedLink, PASSWORD } from '../support/accounts';
import { shrinkCamera } from '../support/camera';
import { demoItem, waitForClip } from '../support/catalogue';
import { startBrowser, type Engine } from './drivers';
import { Visitor } from './Visitor';

/** As in Chromium, an uncaught error or one in the console fails the test. */
const test = base.extend<{ visit: (engine: Engine, role: string) => Promise<Visitor> }>({
  visit: async ({ baseURL }, use, info) => {
    const faults: string[] = [];
    const endings: (() => Promise<void>)[] = [];
    await use(async (engine, role) => {
      const { driver, output, stop } = await startBrowser(engine, (line) => faults.push(line));
      const visitor = new Visitor(`${engine} ${role}`, driver, baseURL);
      endings.push(async () => {
        if (info.status !== 'passed') await visitor.photograph('last').catch(() => undefined);
        writeFileSync(info.outputPath(`${visitor.name}.log`), output.join('\n'));
        await stop();
      });
      return visitor;
    });
    const seen = [...faults];
    await Promise.all(endings.map((end) => end()));
    expect(seen).toEqual([]);
  },
});

async function signUp(fan: Visitor, request: APIRequestContext) {
  const userName = `fan${randomInt(1e9, 1e10)}`;
  const email = `${userName}@example.test`;
  await fan.open('/signup');
  await fan.type({ 'User name': userName, Email: email, Day: '9', Year: '1990' });
  await fan.choose('Month', 'April');
  await fan.press('Female');
  await fan.type({ Password: PASSWORD, 'Confirm password': PASSWORD });
  await fan.press('I accept');
  await fan.look('sign-up');
  await fan.press('Create account');
  await fan.sees('Check your inbox');
  await fan.open(await mailedLink(request, email, /^\/login\//));
  await fan.press('Skip for now');
  await fan.sees('Trending now');
  await fan.look('home');
}

async function buy(fan: Visitor, videoId: string) {
  await fan.open(`/video/${videoId}/purchase`);
  await fan.sees('Pay 99.80 GLOW');
  await fan.look('checkout');
  await fan.press('Pay 99.80 GLOW');
  await fan.press('Pay now');
  await fan.sees('It’s yours');
}

/** Waits until the player has shown a second of picture. */
async function expectToPlay(fan: Visitor) {
  await fan
    .expect(() => {
      const { played, videoWidth } = document.querySelector('video') ?? {};
      let playedS = 0;
      for (let at = 0; videoWidth && at < played.length; at += 1)
        playedS += played.end(at) - played.start(at);
      return playedS;
    })
    .toBeGreaterThan(1);
}

async function watchWithCaptions(fan: Visitor, videoId: string) {
  await fan.open(`/video/${videoId}/play`);
  await expectToPlay(fan);
  // Paused, it keeps its controls, and the same line however slow the machine is.
  await fan.run(() => Object.assign(document.querySelector('video'), { currentTime: 1 }).pause());
  await fan.press('Settings');
  await fan.choose('Captions', 'English');
  await fan
    .expect(() => {
      const tracks = [...document.querySelector('video').textTracks];
      const [cue] = (tracks.find(({ mode }) => mode === 'showing')?.activeCues ?? []) as VTTCue[];
      return { text: cue?.text, moved: cue?.line !== 'auto' };
    })
    // Only in Firefox is it the cue that makes room for the controls.
    .toEqual({ text: '[Electric piano over a steady beat]', moved: fan.name.includes('Firefox') });
  await fan.look('captions');
}

async function goOnAir(host: Visitor, showId: string) {
  await host.open(`/program/${showId}/play`);
  await host.run(shrinkCamera);
  await host.press('Turn on camera');
  await host.press('Start rehearsal');
  await host.sees('Rehearsing');
  await host.press('Go on air');
  await host
    .expect(() => document.querySelector('[aria-modal=true]')?.textContent)
    .toContain('air');
  await host.press('Go on air');
}

const missingPrograms = missingForWebDriver();
test.skip(
  missingPrograms.length > 0 && !process.env.TEST_ALL_BROWSERS,
  `Firefox and WebKit need ${missingPrograms.join(', ')}. See docs/browsers.md.`,
);

test('in Firefox and WebKit, fans sign up, buy, read captions, and chat at a show from Firefox', async ({
  visit,
  context,
  request,
}) => {
  expect(missingPrograms, 'programs that are not on the PATH').toEqual([]);
  test.slow();
  const [host, ...fans] = await Promise.all([
    visit('Firefox', 'host'),
    visit('Firefox', 'fan'),
    visit('WebKit', 'fan'),
  ]);
  const eachFan = (title: string, act: (fan: Visitor) => Promise<unknown>) =>
    test.step(title, () => Promise.all(fans.map(act)));

  const { email, headers } = await logInAsNewUser(context);
  const post = async (path: string, data: object) => {
    const once = { ...headers, 'idempotency-key': randomUUID() };
    const answer = await request.post(path, { data, headers: once });
    await expect(answer).toBeOK();
    return answer.json();
  };
  await post('/api/subscription', { period: 'Month', method: 'tokens' });
  const show = await post('/event/create', {
    title: 'Songs from the Attic',
    description: 'A harmonium under the rafters.',
    timezone: 'UTC',
    date: `${new Date().getFullYear() + 1}-06-01`,
    time: '20:00',
    isPrivate: true,
  });
  const paid = await demoItem(request, 'videos', ({ price }) => price?.cents === 499);
  const captioned = await demoItem(
    request,
    'videos',
    ({ access, hasCaptions }) => access === 'free' && hasCaptions,
  );

  await Promise.all([
    eachFan('sign up', (fan) => signUp(fan, request)),
    test.step('log in', async () => {
      await host.open(`/event/${show._id}`);
      await host.type({ 'Email or user name': email, Password: PASSWORD + Key.ENTER });
      await host.press('Skip for now');
    }),
  ]);
  await eachFan('buy', (fan) => buy(fan, paid._id));
  await waitForClip(request, `/api/videos/${captioned._id}/playback`, headers);
  await eachFan('captions', (fan) => watchWithCaptions(fan, captioned._id));

  await eachFan('take a seat', (fan) => fan.open(`/program/${show._id}/play`));
  await test.step('broadcast', () => goOnAir(host, show._id));
  await eachFan('watch and chat', async (fan) => {
    await expectToPlay(fan);
    await fan.type({ Message: `Hello from a ${fan.name}${Key.ENTER}` });
    for (const { name } of fans) await fan.sees(`Hello from a ${name}`);
    // This WebKit has no WebRTC, and Firefox would have to download its H.264.
    await fan
      .expect(() => document.querySelector('[data-source]')?.getAttribute('data-source'))
      .toBe('hls');
    await fan.look('show');
  });
  await host.sees('by WebSocket');
  await host.look('stage');
  await post(`/event/${show._id}/stop`, {});
});
