import type { SubscriptionStatus } from '@houselights/contracts/plans';
import { route, type ServerModule } from '../http';
import type { Platform } from '../platform';
import { cancelSubscription, subscriptionFields } from './service';

export function subscriptionsModule({ db, now }: Pick<Platform, 'db' | 'now'>): ServerModule {
  async function statusOf(userId: string): Promise<SubscriptionStatus> {
    const {
      subscriptionTypeId: _id,
      subscriptionPeriod: title,
      ...rest
    } = await subscriptionFields(db, userId, now());
    return {
      dateEnd: rest.subscriptionDateEnd,
      subscriptionType: _id && title ? { _id, title } : null,
      canceled: rest.subscriptionCanceled,
    };
  }

  return {
    name: 'subscriptions',
    exportUserData: async (userId) => ({ subscription: await statusOf(userId) }),
    routes: [
      route({
        method: 'GET',
        url: '/api/user/checkSubs',
        access: 'user',
        summary: 'The caller’s subscription',
        answers: '`{data: {dateEnd, subscriptionType: {_id, title}, canceled}}`.',
        handler: async ({ caller }) => ({ data: await statusOf(caller.userId) }),
      }),
      route({
        method: 'DELETE',
        url: '/subscription/cancel',
        access: 'user',
        summary: 'Cancel the caller’s subscription at the end of its paid time',
        answers: '`{error: null, access_ends}`; 409 with no active subscription.',
        async handler({ caller }) {
          const accessEnds = await db.transaction((tx) =>
            cancelSubscription(tx, caller.userId, now()),
          );
          return { error: null, access_ends: accessEnds.toISOString() };
        },
      }),
    ],
  };
}
