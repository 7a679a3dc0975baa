/** What follows a take-down: who is told, and the refund of its buyers. */
import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import { openCrowdMail, type Mailer, type WriteMail } from '../../accounts/mail';
import { findUser } from '../../accounts/users';
import { audienceOf } from '../../catalogue/entitlements';
import { findItem } from '../../catalogue/items';
import { keyOf, markMade } from '../../money/attempts';
import type { Checkout } from '../../money/checkout';
import { idParams, refuse, route, type Route } from '../../platform/http';
import type { Platform, Tx } from '../../platform/platform';

export interface TakeDownNeeds {
  mailer: Mailer;
  checkout: Pick<Checkout, 'refundAll'>;
}

const NEWS = {
  itemTakenDown: { owner: mails.itemTakenDownForOwner, holder: mails.itemTakenDown },
  itemRestored: { owner: mails.itemRestoredForOwner, holder: mails.itemRestored },
};

export function mailTakeDowns(platform: Platform, { mailer }: TakeDownNeeds): void {
  const { events, now } = platform;
  async function send(tx: Tx, userId: string | null, write: WriteMail): Promise<void> {
    const user = userId && (await findUser(tx, userId));
    if (user) await mailer.send(tx, user, write);
  }
  const tellHolders = openCrowdMail<{ event: keyof typeof NEWS; title: string }>(
    platform,
    'take-down-mail',
    async (tx, readerIds, { event, title }) => {
      for (const userId of readerIds)
        await send(tx, userId, () => ({ ...NEWS[event].holder({ title }), urgency: 'bulk' }));
    },
  );
  for (const event of ['itemTakenDown', 'itemRestored'] as const) {
    events.on(event, async (tx, { itemId }) => {
      const item = await findItem(tx, itemId);
      if (!item) return;
      const { owner } = NEWS[event];
      const { title } = item;
      const cancelled = item.show?.state === 'cancelled';
      // What was deleted is given back to its buyers, and is not published.
      if (item.status !== 'withdrawn')
        await send(tx, item.ownerId, () => owner({ title, isCancelledShow: cancelled }));
      // The audience of a show that is off has heard so, and has nothing left to lose.
      if (cancelled || item.show?.state === 'ended') return;
      await tellHolders(tx, await audienceOf(tx, itemId, now()), () => ({ event, title }));
    });
  }
}

export function refundsRoute({ db }: Platform, { checkout }: TakeDownNeeds): Route {
  return route({
    method: 'POST',
    url: '/api/admin/items/:id/refunds',
    access: 'admin',
    summary: 'Refund every buyer of an item that has been taken down',
    answer: answers.done,
    note: 'Garments that have been shipped are left out.',
    params: idParams,
    async handler({ caller, params: { id }, request }) {
      await db.transaction(async (tx) => {
        await markMade(tx, caller.userId, keyOf(request));
        const item = await findItem(tx, id);
        if (!item) throw refuse.notFound(t('That item was not found.'));
        if (item.status !== 'draft')
          throw refuse.conflict(t('Take it down before you refund all its buyers.'));
        await checkout.refundAll(tx, id, { why: 'takenDown', title: item.title });
      });
      return {};
    },
  });
}
