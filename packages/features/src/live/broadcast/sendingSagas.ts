import type { Answer } from '@houselights/contracts/answers';
import { call, delay, put, race, select, take, type SagaGenerator } from 'typed-redux-saga';
import { failureOf, type CallFailed } from '../../runtime/http';
import { connect, retryDelayMs, type Connection } from '../../runtime/sockets';
import { channelOf, request, service } from '../../runtime/store';
import type { Capture } from './capture';
import type { Rig } from './captureSagas';
import { broadcastActions as actions, selectBroadcast } from './slice';
import { sendByWhip, whyDropped } from './whipSagas';

/** About two seconds of picture, and about twenty, after which it is better to start afresh. */
const UNSENT_BYTES = { congested: 700_000, hopeless: 7_000_000 };

/** After WHIP has failed, connections in this time go straight to the socket. One that works is never left. */
export const WHIP_REST_MS = 5 * 60_000;

function* pump(capture: Capture, connection: Connection): Generator {
  const chunks = channelOf(capture.record);
  try {
    while (connection.unsentBytes() < UNSENT_BYTES.hopeless) {
      const uplink = connection.unsentBytes() > UNSENT_BYTES.congested ? 'congested' : 'sending';
      if ((yield* select(selectBroadcast)).uplink !== uplink)
        yield* put(actions.uplinkMoved(uplink));
      connection.send((yield* take(chunks)).event);
    }
  } finally {
    chunks.close();
  }
}

/** Sends until the connection ends. Gives the server's reason if it refused. */
function* sendBySocket(address: string, capture: Capture): SagaGenerator<string | undefined> {
  const { source } = (yield* select(selectBroadcast)).settings;
  const connection = yield* connect(`${address}/broadcast?source=${source}`);
  const events = channelOf(connection.listen);
  try {
    const first = yield* take(events);
    const { last } =
      first.event.type === 'open'
        ? yield* race({ last: take(events), behind: call(pump, capture, connection) })
        : { last: first };
    return last?.event.type === 'closed' ? last.event.refusal : undefined;
  } finally {
    events.close();
    connection.close();
  }
}

/** By WHIP where that works, and else by the socket. Gives the server's reason if it refused. */
function* sendOnce(
  address: string,
  capture: Capture,
  whip: { notBeforeMs: number },
): SagaGenerator<string | undefined> {
  const clock = yield* service('clock');
  try {
    const { whipUrl, streamKey } = yield* request<Answer<'ingest'>>({ url: `${address}/ingest` });
    if (whipUrl && capture.publish && clock.now() >= whip.notBeforeMs) {
      const end = yield* sendByWhip(capture.publish({ url: whipUrl, key: streamKey }));
      if (end !== 'failed') yield* put(actions.uplinkMoved('reconnecting'));
      if (end === 'dropped') {
        const refusal = yield* whyDropped(address);
        const ingest = yield* request<Answer<'ingest'>>({ url: `${address}/ingest` });
        // A new key cuts off whoever has the old one, this page too.
        if (ingest.streamKey !== streamKey) return undefined;
        if (refusal) return refusal;
      }
      whip.notBeforeMs = clock.now() + WHIP_REST_MS;
    }
  } catch (error) {
    const { message } = failureOf(error);
    return [401, 403, 404].includes((error as CallFailed).status) ? message : undefined;
  }
  return yield* sendBySocket(address, capture);
}

/** Keeps the capture on air through lost connections and changes of device. */
export function* keepSending(address: string, rig: Rig): Generator {
  const whip = { notBeforeMs: 0 };
  for (let failures = 0; ; failures++) {
    while (!rig.capture) yield* take(actions.captureOpened);
    const { refusal, changed } = yield* race({
      refusal: call(sendOnce, address, rig.capture, whip),
      changed: take(actions.captureClosed),
    });
    if (refusal) return yield* put(actions.sendingStopped(refusal));
    if (['sending', 'congested'].includes((yield* select(selectBroadcast)).uplink)) failures = 0;
    yield* put(actions.uplinkMoved(changed ? 'connecting' : 'reconnecting'));
    if (!changed) yield* delay(retryDelayMs(failures));
  }
}
