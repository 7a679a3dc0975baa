import { answers } from '@houselights/contracts/answers';
import type { Charity } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { charitySchema } from '@houselights/contracts/schemas/console';
import { eq, type SQL } from 'drizzle-orm';
import { describeAct } from '../../catalogue/audit';
import { charities, putCharity } from '../../money/checkout';
import {
  editFields,
  idParams,
  mergeEdit,
  refuse,
  route,
  takeTurns,
  type Route,
} from '../../platform/http';
import type { Db, Platform } from '../../platform/platform';
import { findUserByLogin, users } from '../../accounts/users';

const listCharities = (db: Db, where?: SQL): Promise<Charity[]> =>
  db
    .select({
      _id: charities.id,
      title: charities.title,
      listed: charities.listed,
      payee: users.userName,
    })
    .from(charities)
    .innerJoin(users, eq(users.id, charities.payeeId))
    .where(where)
    .orderBy(charities.title);

export function charityRoutes({ db, events }: Platform): Route[] {
  return [
    route({
      method: 'GET',
      url: '/api/admin/charities',
      access: 'admin',
      summary: 'The charities that fans can give to',
      answer: answers.charities,
      handler: async () => ({ data: await listCharities(db) }),
    }),
    route({
      method: 'PUT',
      url: '/api/admin/charities/:id',
      access: 'admin',
      summary: 'Add or edit a charity',
      answer: answers.done,
      params: idParams,
      body: charitySchema().shape(editFields),
      async handler({ params: { id }, body: { startedFrom, ...sent }, request }) {
        await db.transaction(async (tx) => {
          await takeTurns(tx, `charity ${id}`);
          const [stored] = await listCharities(tx, eq(charities.id, id));
          // An email and a user name may mean the same account.
          const named = {
            ...sent,
            payee: (await findUserByLogin(tx, sent.payee))?.userName ?? sent.payee,
          };
          const { title, listed, payee } = mergeEdit(stored ?? named, named, stored && startedFrom);
          const account = await findUserByLogin(tx, payee === named.payee ? sent.payee : payee);
          if (!account) {
            const message = t('No account has that email or user name.');
            throw refuse.invalid(message, { payee: message });
          }
          await putCharity(tx, { id, title, listed, payeeId: account.id });
          await events.emit(tx, 'publicContentChanged', undefined);
          describeAct(request, { subject: title, personId: account.id });
        });
        return {};
      },
    }),
  ];
}
