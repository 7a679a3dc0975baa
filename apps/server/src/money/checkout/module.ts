import type { ItemFate } from '@houselights/contracts/mails';
import { wholeTokens } from '@houselights/contracts/money';
import { eq } from 'drizzle-orm';
import { issueUpTo } from '../grants';
import type { ServerModule } from '../../platform/http';
import {
  openParties,
  readSettings,
  setting,
  watchGrowth,
  type Db,
  type Platform,
  type Tx,
} from '../../platform/platform';
import { cardRoutes } from './cardRoutes';
import { eraseBuyer, remainderRoute } from './erasure';
import { handleCheckoutJobs } from './jobs';
import { cancelledLetter, mailUser } from './mails';
import { toOrder } from './orders';
import { handleOwedRefunds, refundAll } from './owedRefunds';
import { paymentRoutes } from './paymentRoutes';
import { endCardSubscription, stopPlan } from './plans';
import { markShipped, refundOrder, type RefundPart } from './operator';
import { orderRoutes } from './routes';
import type { CheckoutNeeds, Till } from './services';
import { earlierTip, releaseShow, tip, type Tip } from './shows';
import { orders } from './tables';
import { openCardNews, openWaitingLines } from './waitingLine';

/** What other modules may do with money. Each is safe to repeat, and the caller checks who may. */
export interface Checkout {
  /** Pays out a show's escrow. Call it when the show has ended. */
  releaseShow(tx: Tx, showId: string): Promise<void>;
  /**
   * Has jobs refund an item's part of every order, and gives the buyers' ids. `reason` opens their
   * letters, which `withNews` makes the one mail that tells them of a show.
   */
  refundAll(tx: Tx, itemId: string, reason: ItemFate & { withNews?: boolean }): Promise<string[]>;
  /** Gives tokens to a show's host, whole and at once. */
  tip(tx: Tx, tip: Tip): Promise<{ orderId: string; repeated: boolean }>;
  wasTipped(db: Db, tip: Tip): Promise<boolean>;
  /** Refunds any paid order in full and takes back what it gave, or refunds a part. */
  refundOrder(tx: Tx, orderId: string, part?: RefundPart): Promise<void>;
  markShipped(tx: Tx, orderId: string): Promise<void>;
  /** Renews the user's plan no more. The paid time stays. */
  stopPlan(tx: Tx, userId: string): Promise<void>;
  till: Till;
  module: ServerModule;
}

export async function openCheckout(platform: Platform, needs: CheckoutNeeds): Promise<Checkout> {
  const { config, db, events, jobs, key, log, now } = platform;
  const given = readSettings(config.env, {
    OPERATOR_SHARE_PERCENT: setting.integer(0, 100).default(20),
    TOKENS_ISSUED: setting.integer(0).default(0),
  });
  const operatorSharePercent = given.OPERATOR_SHARE_PERCENT;
  const till: Till = {
    ...needs,
    db,
    events,
    jobs,
    key,
    log,
    now,
    operatorSharePercent,
    waitingLines: openWaitingLines(platform),
    joinParty: openParties(db),
    noteGrowth: watchGrowth(platform.db),
    cardNews: openCardNews(),
  };
  if (given.TOKENS_ISSUED > 0)
    await db.transaction((tx) => issueUpTo(tx, wholeTokens(given.TOKENS_ISSUED), now()));

  handleCheckoutJobs(till);
  handleOwedRefunds(till);
  events.on('accountErasing', (tx, { userId, giveUp }) => eraseBuyer(tx, till, userId, giveUp));
  events.on('planCancelled', async (tx, plan) => {
    await endCardSubscription(tx, till, plan.cardSubscriptionId);
    await mailUser(tx, till, plan.userId, () => cancelledLetter(till, plan));
  });

  return {
    releaseShow: (tx, showId) => releaseShow(tx, till, showId),
    refundAll: (tx, itemId, reason) => refundAll(tx, till, itemId, reason),
    tip: (tx, what) => tip(tx, till, what),
    wasTipped: async (on, what) => (await earlierTip(on, what)) !== undefined,
    refundOrder: (tx, orderId, part) => refundOrder(tx, till, orderId, part),
    markShipped: (tx, orderId) => markShipped(tx, till, orderId),
    stopPlan: (tx, userId) => stopPlan(tx, till, userId),
    till,
    module: {
      name: 'checkout',
      routes: [
        ...paymentRoutes(till),
        ...orderRoutes(till),
        ...cardRoutes(till),
        remainderRoute(till),
      ],
      notices: needs.cards
        ? []
        : ['Cards are off: set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.'],
      async exportUserData(userId) {
        const rows = await db
          .select()
          .from(orders)
          .where(eq(orders.userId, userId))
          .orderBy(orders.createdAt);
        return {
          orders: rows.map((row) => ({
            ...toOrder(row),
            shipment: row.shipment,
            message: row.message,
            country: row.country,
            business: row.business,
            consent: row.consent,
            createdAt: row.createdAt,
          })),
        };
      },
    },
  };
}
