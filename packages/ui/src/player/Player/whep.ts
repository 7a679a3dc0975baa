import { withCodecOptions } from '@houselights/contracts/sdp';
import { judge, MEMORY_MS, type Reading } from './reception';
import type { Setback } from './seating';

const READ_EVERY_MS = 200;
const CONNECT_WITHIN_MS = 5000;
/** A picture starts at a keyframe, which an encoder may send only every ten seconds. */
const PICTURE_WITHIN_MS = 15_000;

interface Listeners {
  /** A picture has been decoded, so showing it leaves no gap. */
  onPicture: (picture: MediaStream) => void;
  onSetback: (setback: Setback) => void;
}

const playsH264 = (): boolean =>
  typeof RTCPeerConnection === 'function' &&
  (RTCRtpReceiver.getCapabilities?.('video')?.codecs ?? []).some(({ mimeType }) =>
    /h264/i.test(mimeType),
  );

async function read(peer: RTCPeerConnection): Promise<Reading> {
  const reading = { heard: 0, soundPackets: 0, picturePackets: 0, lostPackets: 0, frames: 0 };
  (await peer.getStats()).forEach((stats: Partial<RTCInboundRtpStreamStats>) => {
    if (stats.type === 'candidate-pair') reading.heard += stats.bytesReceived ?? 0;
    if (stats.type !== 'inbound-rtp') return;
    reading.heard += stats.packetsReceived ?? 0;
    reading[stats.kind === 'audio' ? 'soundPackets' : 'picturePackets'] +=
      stats.packetsReceived ?? 0;
    reading.lostPackets += stats.packetsLost ?? 0;
    reading.frames += stats.framesDecoded ?? 0;
  });
  return { ...reading, atMs: performance.now(), hidden: document.hidden };
}

/**
 * Plays a stream to nobody, until the function that it returns is called. Sound that nothing plays
 * piles up while the first keyframe is awaited, and would then lag the picture for seconds.
 */
function drain(stream: MediaStream): () => void {
  const sink = document.createElement('video');
  Object.assign(sink, { muted: true, playsInline: true, srcObject: stream });
  sink.play().catch(() => undefined);
  return () => void (sink.srcObject = null);
}

/** Takes a seat by WHEP, and keeps it until the signal is aborted. */
export async function takeSeat(
  url: string,
  { onPicture, onSetback }: Listeners,
  signal: AbortSignal,
): Promise<void> {
  if (signal.aborted) return;
  if (!playsH264()) return onSetback('unable');
  const peer = new RTCPeerConnection({ bundlePolicy: 'max-bundle' });
  const picture = new MediaStream();
  let seatUrl: URL | undefined;
  const leave = (): void => {
    peer.close();
    if (seatUrl) fetch(seatUrl, { method: 'DELETE', keepalive: true }).catch(() => undefined);
    seatUrl = undefined;
  };
  signal.addEventListener('abort', leave);
  addEventListener('pagehide', leave, { signal });
  peer.addEventListener('track', ({ track }) => picture.addTrack(track));

  try {
    for (const kind of ['video', 'audio']) peer.addTransceiver(kind, { direction: 'recvonly' });
    // The offer needs no addresses: the server learns ours when we call on its own.
    const sdp = withCodecOptions((await peer.createOffer()).sdp ?? '', 'opus', { stereo: 1 });
    await peer.setLocalDescription({ type: 'offer', sdp });
    // Not aborted on leaving, since only its answer says which seat to give back.
    const answer = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/sdp' },
      body: sdp,
    });
    if (!answer.ok) return onSetback('refused');
    const location = answer.headers.get('location');
    if (location) seatUrl = new URL(location, answer.url);
    if (signal.aborted) return leave();
    await peer.setRemoteDescription({ type: 'answer', sdp: await answer.text() });
  } catch {
    return onSetback('refused');
  }

  if (signal.aborted) return;
  const stopDraining = drain(new MediaStream(picture.getAudioTracks()));
  signal.addEventListener('abort', stopDraining);
  const startedMs = performance.now();
  let readings: Reading[] = [];
  let shown = false;
  while (!signal.aborted) {
    await new Promise((resolve) => setTimeout(resolve, READ_EVERY_MS));
    const now = await read(peer).catch(() => null);
    if (!now || peer.getReceivers()[0]?.transport?.state === 'closed') return onSetback('lost');
    if (now.heard > 0) readings = [...readings.filter((r) => now.atMs - r.atMs < MEMORY_MS), now];
    const verdict = judge(readings);
    if (verdict !== 'fine') return onSetback(verdict);
    if (shown) {
      stopDraining();
      continue;
    }
    shown = now.frames > 0;
    if (shown) onPicture(picture);
    else if (now.atMs - startedMs > (now.heard > 0 ? PICTURE_WITHIN_MS : CONNECT_WITHIN_MS))
      return onSetback('unreachable');
  }
}
