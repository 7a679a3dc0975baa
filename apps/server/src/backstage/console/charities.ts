import { answers } from '@houselights/contracts/answers';
import type { Charity } from '@houselights/contracts/console';
import { charitySchema } from '@houselights/contracts/schemas/console';
import { eq } from 'drizzle-orm';
import { describeAct } from '../../catalogue/audit';
import { charities, putCharity } from '../../money/checkout';
import { idParams, refuse, route, type Route } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { findUserByLogin, users } from '../../accounts/users';

const NO_ACCOUNT = 'No account has that email or user name.';

export function charityRoutes({ db, events }: Platform): Route[] {
  return [
    route({
      method: 'GET',
      url: '/api/admin/charities',
      access: 'admin',
      summary: 'The charities that fans can give to',
      answer: answers.charities,
      handler: async (): Promise<{ data: Charity[] }> => ({
        data: await db
          .select({
            _id: charities.id,
            title: charities.title,
            listed: charities.listed,
            payee: users.userName,
          })
          .from(charities)
          .innerJoin(users, eq(users.id, charities.payeeId))
          .orderBy(charities.title),
      }),
    }),
    route({
      method: 'PUT',
      url: '/api/admin/charities/:id',
      access: 'admin',
      summary: 'Add or edit a charity',
      answer: answers.done,
      params: idParams,
      body: charitySchema(),
      async handler({ params: { id }, body: { title, listed, payee }, request }) {
        const account = await findUserByLogin(db, payee);
        if (!account) throw refuse.invalid(NO_ACCOUNT, { payee: NO_ACCOUNT });
        await db.transaction(async (tx) => {
          await putCharity(tx, { id, title, listed, payeeId: account.id });
          await events.emit(tx, 'publicContentChanged', undefined);
        });
        describeAct(request, { subject: title, personId: account.id });
        return {};
      },
    }),
  ];
}
