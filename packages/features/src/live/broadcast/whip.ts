import type { BroadcastSource } from '@houselights/contracts/live';
import { withCodecOptions } from '@houselights/contracts/sdp';
import { tokenHeaders } from '../../runtime/http';

export interface WhipTarget {
  url: string;
  key: string;
}

/** `failed` never connected, `silent` stopped answering, and `dropped` was closed by the server. */
export type WhipEnd = 'failed' | 'silent' | 'dropped';
export type WhipNews = 'sending' | 'congested' | WhipEnd;

const PICTURE_KBPS = 2500;
const SOUND = { stereo: 1, 'sprop-stereo': 1, maxaveragebitrate: 160_000, usedtx: 0 };
const TICK_MS = 250;
const CONNECT_WITHIN_MS = 4000;
/** The server acknowledges what it gets several times a second. */
const SILENCE_MS = 1500;
/** Just under a second, so that it falls on every fourth tick. */
const KEYFRAME_MS = 900;
/** Below this, the picture is visibly poor. */
const CONGESTED_BPS = 500_000;

const h264 = (): RTCRtpCodec[] =>
  typeof RTCPeerConnection === 'function'
    ? (RTCRtpSender.getCapabilities?.('video')?.codecs ?? []).filter(({ mimeType }) =>
        /h264/i.test(mimeType),
      )
    : [];

/** WebRTC sends a keyframe only when asked. With one each second, the server need not encode the picture again. */
function askForKeyframe(sender: RTCRtpSender): void {
  const options = { encodingOptions: [{ keyFrame: true }] };
  sender.setParameters(sender.getParameters(), options).catch(() => undefined);
}

async function read(peer: RTCPeerConnection): Promise<{ heard: number; roomBps: number }> {
  const reading = { heard: 0, roomBps: Infinity };
  (await peer.getStats()).forEach((stats: RTCIceCandidatePairStats) => {
    if (stats.type !== 'candidate-pair') return;
    reading.heard += stats.bytesReceived ?? 0;
    reading.roomBps = Math.min(reading.roomBps, stats.availableOutgoingBitrate ?? Infinity);
  });
  return reading;
}

async function addTracks(
  peer: RTCPeerConnection,
  stream: MediaStream,
  source: BroadcastSource,
): Promise<RTCRtpSender | undefined> {
  let picture: RTCRtpSender | undefined;
  for (const track of stream.getTracks()) {
    const sound = track.kind === 'audio';
    track.contentHint = sound ? 'music' : source === 'screen' ? 'detail' : '';
    const line = peer.addTransceiver(track, {
      direction: 'sendonly',
      streams: [stream],
      sendEncodings: [sound ? {} : { maxBitrate: PICTURE_KBPS * 1000 }],
    });
    if (sound) continue;
    line.setCodecPreferences?.(h264());
    picture = line.sender;
  }
  // Each change of size would be a break in the HLS stream and the replay.
  await picture
    ?.setParameters({ ...picture.getParameters(), degradationPreference: 'maintain-resolution' })
    .catch(() => undefined);
  return picture;
}

/** Sends the stream by WHIP until the function that it returns is called. */
export function publish(
  stream: MediaStream,
  source: BroadcastSource,
  { url, key }: WhipTarget,
  tell: (news: WhipNews) => void,
): () => void {
  const headers = tokenHeaders('bearer', key);
  let peer: RTCPeerConnection | undefined;
  let sessionUrl: URL | undefined;
  let stopped = false;
  let connected = false;

  function stop(): void {
    stopped = true;
    clearTimeout(patience);
    removeEventListener('pagehide', stop);
    peer?.close();
    if (sessionUrl)
      fetch(sessionUrl, { method: 'DELETE', headers, keepalive: true }).catch(() => undefined);
    sessionUrl = undefined;
  }

  async function watch(peer: RTCPeerConnection, picture?: RTCRtpSender): Promise<WhipEnd> {
    let [heard, heardMs, keyframeMs] = [0, 0, 0];
    while (!stopped) {
      await new Promise((resolve) => setTimeout(resolve, TICK_MS));
      if (picture?.transport?.state === 'closed') return 'dropped';
      connected ||= peer.connectionState === 'connected';
      if (!connected) continue;
      const now = await read(peer);
      const nowMs = performance.now();
      if (now.heard !== heard || !heardMs) [heard, heardMs] = [now.heard, nowMs];
      if (nowMs - heardMs > SILENCE_MS) break;
      if (picture && nowMs - keyframeMs > KEYFRAME_MS) {
        keyframeMs = nowMs;
        askForKeyframe(picture);
      }
      if (!stopped) tell(now.roomBps < CONGESTED_BPS ? 'congested' : 'sending');
    }
    return 'silent';
  }

  async function send(): Promise<WhipEnd> {
    if (h264().length === 0) return 'failed';
    peer = new RTCPeerConnection({ bundlePolicy: 'max-bundle' });
    const picture = await addTracks(peer, stream, source);
    const offer = withCodecOptions((await peer.createOffer()).sdp ?? '', 'opus', SOUND);
    await peer.setLocalDescription({ type: 'offer', sdp: offer });
    const address = new URL(url);
    address.searchParams.set('source', source);
    const answer = await fetch(address, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/sdp' },
      body: offer,
    });
    // If the show itself is refused, the socket will be too, and says why.
    if (!answer.ok) return 'failed';
    const location = answer.headers.get('location');
    if (location) sessionUrl = new URL(location, answer.url);
    if (stopped) stop();
    // A sender takes its settings from the answer. Left alone, it would begin at 300 kbit/s.
    const sdp = withCodecOptions(withCodecOptions(await answer.text(), 'opus', SOUND), 'H264', {
      'x-google-start-bitrate': PICTURE_KBPS,
    });
    await peer.setRemoteDescription({ type: 'answer', sdp });
    return watch(peer, picture);
  }

  const patience = setTimeout(() => connected || tell('failed'), CONNECT_WITHIN_MS);
  addEventListener('pagehide', stop);
  void send()
    .catch((): WhipEnd => (connected ? 'silent' : 'failed'))
    .then((end) => stopped || tell(end));
  return stop;
}
