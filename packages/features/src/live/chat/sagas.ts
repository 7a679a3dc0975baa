import type { Answer } from '@houselights/contracts/answers';
import type { Moderation, RoomUpdate, Tip } from '@houselights/contracts/chat';
import { t } from '@houselights/contracts/i18n';
import {
  call,
  delay,
  fork,
  put,
  race,
  select,
  take,
  takeEvery,
  takeLatest,
  takeLeading,
  type SagaGenerator,
} from 'typed-redux-saga';
import { failureOf, type CallFailed } from '../../runtime/http';
import { sessionFeature } from '../../accounts/session';
import { refreshBalance } from '../../accounts/sidePanel';
import { connect, retryDelayMs } from '../../runtime/sockets';
import { channelOf, defineFeature, randomId, request, service, submit } from '../../runtime/store';
import { toastsFeature, toastShown } from '../../runtime/toasts';
import { attemptsFeature, moveMoney } from '../../money/attempts';
import { followCardTip, tipByCard } from './cardTips';
import { chatActions as actions, chatSlice, type ChatState } from './slice';

const chatState = (): SagaGenerator<ChatState> => select(chatFeature.select);

/** Follows the room until the socket closes. Gives whether it ever answered. */
function* listen(address: string): SagaGenerator<boolean> {
  const { sequence } = yield* chatState();
  const connection = yield* connect(
    `${address}/socket${sequence === null ? '' : `?after=${sequence}`}`,
  );
  const events = channelOf(connection.listen);
  try {
    for (;;) {
      const { event } = yield* take(events);
      if (event.type === 'closed') return (yield* chatState()).connected;
      if (event.type === 'message') yield* put(actions.updateReceived(event.data as RoomUpdate));
    }
  } finally {
    events.close();
    connection.close();
  }
}

function* stayConnected(address: string): Generator {
  for (let failures = 0; ; failures++) {
    try {
      yield* request({ url: address });
      if (yield* listen(address)) failures = 0;
    } catch (error) {
      failureOf(error);
      if ([401, 403, 404].includes((error as CallFailed).status))
        return yield* put(actions.roomLeft());
    }
    yield* put(actions.connectionLost());
    yield* delay(retryDelayMs(failures));
  }
}

/** Gives the same id for the same content until it is settled, so that sending it again counts once. */
function createIds(): { idFor(content: unknown): string; settle(): void } {
  let last: { content: string; id: string } | undefined;
  return {
    idFor(value) {
      const content = JSON.stringify(value);
      return (last = last?.content === content ? last : { content, id: randomId() }).id;
    },
    settle: () => (last = undefined),
  };
}

function* visit(address: string): Generator {
  const messageIds = createIds();

  function* send(): Generator {
    const { draft: text } = yield* chatState();
    yield* request({
      method: 'POST',
      url: `${address}/messages`,
      data: { text, id: messageIds.idFor(text) },
    });
    messageIds.settle();
    yield* put(actions.messageSent(text));
  }

  function* pay(tip: Tip): Generator {
    const { tokenSymbol } = yield* service('site');
    const call = { method: 'POST', url: `${address}/tips`, data: tip } as const;
    yield* moveMoney(
      t('Your tip of {coins} {tokenSymbol}', { coins: tip.coins, tokenSymbol }),
      call,
    );
    yield* put(actions.paneChanged('messages'));
    yield* refreshBalance();
  }

  function* moderate(order?: Moderation): Generator {
    try {
      if (order) yield* request({ method: 'POST', url: `${address}/moderation`, data: order });
      if ((yield* chatState()).pane !== 'tools') return;
      yield* put(
        actions.membersLoaded(
          (yield* request<Answer<'roomMembers'>>({ url: `${address}/members` })).data,
        ),
      );
    } catch (error) {
      yield* put(toastShown('error', failureOf(error).message));
    }
  }

  yield* takeLeading(actions.draftSubmitted, () => submit(actions.sendingMoved, send));
  yield* takeLeading(actions.tipConfirmed, ({ payload }) =>
    submit(actions.tippingMoved, () => pay(payload)),
  );
  yield* takeLeading(actions.cardTipConfirmed, ({ payload }) =>
    submit(actions.tippingMoved, () => tipByCard(address, payload)),
  );
  yield* fork(followCardTip);
  yield* takeEvery(actions.moderationOrdered, ({ payload }) => moderate(payload));
  yield* takeLatest(actions.paneChanged, ({ payload }) =>
    payload === 'tip' ? refreshBalance() : moderate(),
  );
  yield* stayConnected(address);
}

export const chatFeature = defineFeature({
  slice: chatSlice,
  needs: [sessionFeature, toastsFeature, attemptsFeature],
  *saga(): Generator {
    yield* takeLatest(actions.roomEntered, function* ({ payload }) {
      yield* race([take(actions.roomLeft), call(visit, `/api/rooms/${payload.roomId}`)]);
    });
  },
});
