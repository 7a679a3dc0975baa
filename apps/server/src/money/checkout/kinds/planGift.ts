import { phrase } from '@houselights/contracts/i18n';
import { planOf, type PlanPeriod } from '@houselights/contracts/plans';
import { refuse } from '../../../platform/http';
import { TITLES } from '../../statement';
import { issuePlanGift, restoreTickets, withdrawTickets } from '../../tickets';
import { usualMethods } from '../services';
import type { OrderKind, SubjectOf } from './kind';

/** One term of a plan for somebody else. It is paid once, and never renews. */
export const planGift: OrderKind<SubjectOf<'planGift'>> = {
  describe: { statement: 'subscription', page: 'gifts' },
  repeatable: true,

  async quote(till, _userId, { period }) {
    const { name, priceCents, retired } = planOf(till.site, period);
    if (retired) throw refuse.because('notOnSale', phrase('This is no longer on sale.'));
    return {
      order: { kind: 'planGift', title: TITLES.planGift(name), period, gift: true },
      price: { cents: priceCents },
      methods: usualMethods(till),
      operatorSharePercent: 100,
    };
  },

  async fulfil(tx, { site, now }, order) {
    const { period, name, months } = planOf(site, order.period as PlanPeriod);
    const title = phrase('{name} plan', { name });
    await issuePlanGift(tx, {
      orderId: order.id,
      buyerId: order.userId,
      title,
      period,
      months,
      now: now(),
    });
    return {};
  },

  async reverse(tx, till, { id }) {
    await withdrawTickets(tx, till, id);
  },

  async restore(tx, till, { id }) {
    await restoreTickets(tx, till, id);
    return {};
  },
};
