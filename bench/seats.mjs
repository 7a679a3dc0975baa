/** What a WebRTC seat costs the server, at 720p and 2.7 Mbit/s. */
import { setTimeout as delay } from 'node:timers/promises';
import { createFans } from './support/fans.mjs';
import { sampleCores, totalCores } from './support/live/cores.mjs';
import { needMediaMtx, startShow } from './support/live/shows.mjs';
import { launch, openPage } from './support/live/viewers.mjs';
import { startSite, until } from './support/site.mjs';

const SEATS = 30;
const COST_MS = 8000;

/** Runs in a page. Frames go to a stream that nobody reads, as decoding them would take the machine. */
async function sit(url) {
  const peer = new RTCPeerConnection({
    bundlePolicy: 'max-bundle',
    encodedInsertableStreams: true,
  });
  for (const kind of ['video', 'audio'])
    void peer
      .addTransceiver(kind, { direction: 'recvonly' })
      .receiver.createEncodedStreams()
      .readable.pipeTo(new WritableStream());
  await peer.setLocalDescription();
  const headers = { 'content-type': 'application/sdp' };
  const answer = await fetch(url, { method: 'POST', headers, body: peer.localDescription.sdp });
  if (!answer.ok) throw new Error(`A seat was refused: ${await answer.text()}`);
  await peer.setRemoteDescription({ type: 'answer', sdp: await answer.text() });
  (window.peers ??= []).push(peer);
}

/** Runs in that page: the bytes that each seat has had. */
const received = () =>
  Promise.all(
    window.peers.map(
      async (peer) =>
        [...(await peer.getStats()).values()].find(({ type }) => type === 'transport')
          .bytesReceived,
    ),
  );

export default async function seats() {
  needMediaMtx();
  const site = await startSite({ postgres: true, env: { FRONT_ROW_SEATS: SEATS } });
  const browser = await launch();
  try {
    const show = await startShow(site, browser, 'rtmp');
    const urls = [];
    for (const { token } of await createFans(site, SEATS)) {
      const seat = async () => {
        const answer = await site
          .call(`/api/programs/${show.id}/playback`, { token })
          .catch(() => null);
        return answer?.sources.find(({ type }) => type === 'whep')?.url;
      };
      urls.push(await until('a seat', seat));
    }
    const cost = async () => {
      const used = sampleCores(site.pid);
      await delay(COST_MS);
      return totalCores(used());
    };
    const page = await openPage(browser, `${site.url}/healthz`);
    await delay(2000);
    const empty = await cost();
    for (const url of urls) await page.evaluate(sit, url);
    await delay(2000);
    const before = await page.evaluate(received);
    const full = await cost();
    const leastBytes = Math.min(
      ...(await page.evaluate(received)).map((bytes, seat) => bytes - before[seat]),
    );
    await show.stop();
    return [
      {
        measure: `WebRTC seats for each core, from ${SEATS} seats`,
        figure: `${Math.round(SEATS / (full - empty))}; the slowest got ${((leastBytes * 8) / COST_MS / 1000).toFixed(1)} Mbit/s`,
        baseline: `${empty.toFixed(2)} cores with no viewer`,
      },
    ];
  } finally {
    await browser.close();
    await site.stop();
  }
}
