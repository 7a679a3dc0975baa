import { t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import { and, eq } from 'drizzle-orm';
import { getUser, isSuspended } from '../../../accounts/users';
import { findItem, type ItemRecord } from '../../../catalogue/items';
import { payeesOf, type Payee } from '../../../catalogue/lineUps';
import { refuse } from '../../../platform/http';
import type { Db } from '../../../platform/platform';
import { accounts, balanceOf } from '../../ledger';
import { chiefPayee, withoutCut } from '../lines';
import { mailUser, valuesOf } from '../mails';
import { livingId } from '../orders';
import { usualMethods } from '../services';
import { charities } from '../tables';
import { TITLES } from '../../statement';
import type { OrderKind, SubjectOf } from './kind';

/** The show and who shares its tips, if this user may tip them. */
export async function showToTip(
  db: Db,
  userId: string,
  showId: string,
): Promise<ItemRecord & { payees: Payee[] }> {
  const show = await findItem(db, showId);
  if (show?.kind !== 'program') throw refuse.notFound(t('That show was not found.'));
  const payees = withoutCut(await payeesOf(db, show));
  // A gift is meant for a person, so the operator may not inherit it.
  if (!chiefPayee(payees) && show.ownerId && !(await livingId(db, show.ownerId)))
    throw refuse.conflict(t('The account that would receive this has been deleted.'));
  if (show.ownerId === userId || payees.some(({ payeeId }) => payeeId === userId))
    throw refuse.conflict(t('You can’t tip your own show.'));
  for (const hostId of new Set([show.ownerId, ...payees.map(({ payeeId }) => payeeId)])) {
    if (await isSuspended(db, hostId))
      throw refuse.because('notOnSale', t('This host cannot take tips at the moment.'));
  }
  return { ...show, payees };
}

/** A gift to a star or a charity, or a tip during a show. It arrives whole. */
export const donation: OrderKind<SubjectOf<'donation'>> = {
  describe: { statement: 'donation', page: 'transactions' },
  repeatable: true,

  async quote(till, userId, { recipientId, cents, tip }) {
    const { db } = till;
    if (tip && cents !== null) {
      const { id: itemId, title, payees } = await showToTip(db, userId, recipientId);
      const payeeId = chiefPayee(payees);
      return {
        order: { kind: 'donation', title: TITLES.tip(title), itemId, payeeId },
        payees,
        price: { cents },
        methods: till.cards ? ['card'] : [],
        operatorSharePercent: 0,
      };
    }
    const [charity] = await db
      .select()
      .from(charities)
      .where(and(eq(charities.id, recipientId), eq(charities.listed, true)));
    const item = charity ? undefined : await findItem(db, recipientId);
    const star = item?.kind === 'star' && item.status === 'published' ? item : undefined;
    const recipient = charity ?? star;
    if (!recipient) throw refuse.notFound(t('That star or charity was not found.'));
    const payeeId = await livingId(db, charity?.payeeId ?? star?.ownerId ?? null);
    if (charity && !payeeId) throw refuse.notFound(t('That charity was not found.'));
    if (await isSuspended(db, payeeId))
      throw refuse.because(
        'notOnSale',
        t('{title} cannot take donations at the moment.', { title: recipient.title }),
      );
    if (payeeId === userId) throw refuse.conflict(t('You can’t donate to yourself.'));

    const offer = {
      order: {
        kind: 'donation',
        title: TITLES.donation(recipient.title),
        itemId: star?.id,
        payeeId,
      },
      methods: usualMethods(till),
      operatorSharePercent: 0,
    } as const;
    if (cents !== null) return { ...offer, price: { cents } };
    const tokenUnits = await balanceOf(db, accounts.user(userId, 'token'));
    if (tokenUnits === 0n) throw refuse.conflict(t('Your balance is empty.'));
    return { ...offer, price: { tokenUnits } };
  },

  async fulfil(tx, till, order) {
    if (!order.payeeId || !order.message) return {};
    const { userName } = await getUser(tx, order.userId);
    const note = { giver: userName, message: order.message };
    await mailUser(tx, till, order.payeeId, () =>
      mails.donationReceived({ ...valuesOf(order), ...note }, till.site),
    );
    return {};
  },
};
