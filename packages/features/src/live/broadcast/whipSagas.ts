import type { Answer } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { delay, put, select, take, type SagaGenerator } from 'typed-redux-saga';
import { channelOf, request, type Subscribe } from '../../runtime/store';
import { broadcastActions as actions, selectBroadcast } from './slice';
import type { WhipEnd, WhipNews } from './whip';

/** How long the server may take to forget the signal of a connection that it has closed. */
export const SETTLE = { looks: 8, everyMs: 500 };

export function* sendByWhip(publishing: Subscribe<WhipNews>): SagaGenerator<WhipEnd> {
  const news = channelOf(publishing);
  try {
    for (;;) {
      const { event } = yield* take(news);
      if (event !== 'sending' && event !== 'congested') return event;
      if ((yield* select(selectBroadcast)).uplink !== event) yield* put(actions.uplinkMoved(event));
    }
  } finally {
    news.close();
  }
}

/**
 * WebRTC closes without a reason, so the stage's state must give it. Sending again at once would
 * take the show back from an encoder that has just taken over. Undefined means "send again".
 */
export function* whyDropped(address: string): SagaGenerator<string | undefined> {
  for (let look = 0; look < SETTLE.looks; look++) {
    yield* delay(SETTLE.everyMs);
    const { data: event } = yield* request<Answer<'hostedShow'>>({ url: address });
    if (event.problem) return event.problem;
    if (!event.signal) return undefined;
    if (event.signal.via !== 'whip') break;
  }
  return t('Another broadcast has taken over.');
}
