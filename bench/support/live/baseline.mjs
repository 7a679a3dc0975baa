// MediaMTX with nothing of ours: its own paths, to pages that hold only a video element.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { start } from '../../../scripts/setup/children.mjs';
import { nextPort, until } from '../site.mjs';
import { sendClip, words } from './clip.mjs';
import { installCamera } from './clock.mjs';
import { watchFor } from './shows.mjs';
import { openPage, openViewer } from './viewers.mjs';

const HLS_JS = readFileSync(new URL(import.meta.resolve('hls.js/dist/hls.min.js')), 'utf8');

/** Runs in a page: sends its camera by WHIP, or plays by WHEP. */
async function connect(url) {
  const peer = new RTCPeerConnection();
  if (url.endsWith('whip')) {
    const camera = await navigator.mediaDevices.getUserMedia({ video: true, audio: true });
    camera.getVideoTracks()[0].contentHint = 'detail';
    const [picture] = camera
      .getTracks()
      .sort((a, b) => b.kind.localeCompare(a.kind))
      .map((track) => peer.addTransceiver(track, { direction: 'sendonly', streams: [camera] }));
    const { codecs } = RTCRtpSender.getCapabilities('video');
    picture.setCodecPreferences(codecs.filter(({ mimeType }) => mimeType === 'video/H264'));
  } else {
    for (const kind of ['video', 'audio']) peer.addTransceiver(kind, { direction: 'recvonly' });
    peer.ontrack = ({ streams }) => (document.querySelector('video').srcObject = streams[0]);
  }
  await peer.setLocalDescription();
  const headers = { 'content-type': 'application/sdp' };
  const answer = await fetch(url, { method: 'POST', headers, body: peer.localDescription.sdp });
  await peer.setRemoteDescription({ type: 'answer', sdp: await answer.text() });
  window.peer = peer;
}

/** Runs in a page. Without a rate above 1, hls.js would keep whatever it lost in starting. */
function playHls(url) {
  const hls = new window.Hls({ maxLiveSyncPlaybackRate: 1.5 });
  hls.loadSource(url);
  hls.attachMedia(document.querySelector('video'));
}

async function startMediaMtx(browser) {
  const at = {};
  for (const name of ['api', 'rtsp', 'rtmp', 'hls', 'webrtc', 'webrtcLocalUDP'])
    at[name] = `127.0.0.1:${await nextPort()}`;
  const folder = mkdtempSync(join(tmpdir(), 'houselights-baseline-'));
  const settings = {
    ...Object.fromEntries(Object.entries(at).map(([name, value]) => [`${name}Address`, value])),
    logLevel: 'error',
    api: true,
    srt: false,
    rtspTransports: ['tcp'],
    webrtcIPsFromInterfaces: false,
    webrtcAdditionalHosts: ['127.0.0.1'],
    paths: { all_others: {} },
  };
  writeFileSync(join(folder, 'mediamtx.yml'), JSON.stringify(settings));
  const server = start('mediamtx', [], { cwd: folder, stdio: ['ignore', 2, 2] });
  const pages = createServer(({ url }, answer) =>
    answer
      .setHeader('content-type', 'text/html')
      .end(`<video autoplay width="384" data-source="${url.slice(1)}"></video>`),
  );
  await once(pages.listen(0, '127.0.0.1'), 'listening');
  const home = `http://localhost:${pages.address().port}`;
  const ask = () =>
    fetch(`http://${at.api}/v3/paths/list`).then(
      (answer) => answer.json(),
      () => null,
    );
  const ready = (path) =>
    until('MediaMTX', async () =>
      (await ask()).items.some(({ name, ready }) => ready && name === path),
    );
  await until('MediaMTX', ask);

  async function viewers(whepPath, hlsPath) {
    const [whep, hls] = await Promise.all(
      ['whep', 'hls'].map((source) => openViewer(browser, `${home}/${source}`)),
    );
    await ready(whepPath);
    await whep.evaluate(connect, `http://${at.webrtc}/${whepPath}/whep`);
    await hls.addScriptTag({ content: HLS_JS });
    await hls.evaluate(playHls, `http://${at.hls}/${hlsPath}/index.m3u8`);
    return { whep, hls };
  }

  return {
    async whip() {
      const host = await openPage(browser, home, { scripts: [installCamera] });
      await host.evaluate(connect, `http://${at.webrtc}/camera/whip`);
      return {
        originMs: 0,
        viewers: await viewers('camera', 'camera'),
        stop: () => host.context().close(),
      };
    },
    async rtmp() {
      const { originMs, stop } = sendClip('tuned', `rtmp://${at.rtmp}/encoder`);
      await ready('encoder');
      // WebRTC cannot carry AAC.
      const relay = start(
        'ffmpeg',
        words(`-v error -fflags nobuffer -rtsp_transport tcp -i rtsp://${at.rtsp}/encoder
          -c:v copy -c:a libopus -b:a 128k -f rtsp -rtsp_transport tcp rtsp://${at.rtsp}/relayed`),
        { stdio: ['ignore', 2, 2] },
      );
      return {
        originMs,
        viewers: await viewers('relayed', 'encoder'),
        stop: () => (relay.kill('SIGKILL'), stop()),
      };
    },
    stop() {
      server.kill();
      pages.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** The figures of each named source, `whip` or `rtmp`, by viewer. */
export async function baselines(browser, names, seconds) {
  if (names.length === 0) return {};
  const mediaMtx = await startMediaMtx(browser);
  async function measure(name) {
    const show = await mediaMtx[name]();
    const figures = await watchFor(seconds, show);
    await Promise.all(Object.values(show.viewers).map((page) => page.context().close()));
    await show.stop();
    return figures;
  }
  try {
    const figures = {};
    for (const name of names) figures[name] = await measure(name);
    return figures;
  } finally {
    mediaMtx.stop();
  }
}
