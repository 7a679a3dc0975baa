import { answers } from '@houselights/contracts/answers';
import { phrase, t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import { ASSETS } from '@houselights/contracts/wallet';
import { object, string } from 'yup';
import { exportOf } from '../../accounts/myAccount';
import { revokeSessionsOf } from '../../accounts/sessions';
import { anonymiseUser, getUser, lockUser } from '../../accounts/users';
import { describeAct, type Act } from '../../catalogue/audit';
import { toCharge } from '../../money/checkout';
import { balancesOf, type Amounts } from '../../money/ledger';
import { amountInWords } from '../../money/statement';
import { idParams, refuse, Refused, route, type Route } from '../../platform/http';
import { inEnglish } from '../../platform/languages';
import type { Limit } from '../../platform/limits';
import { FOR_SUPPORT, PERSON, type Desk } from './desk';
import { requireMayHelp } from './person';

const EXPORTS: Limit = { what: 'exports', max: 30, windowS: 60 * 60 };
const METHODS = { token: 'tokens', bnb: 'bnb', cents: 'card' } as const;

const baseUnits = string()
  .required()
  .matches(/^\d{1,78}$/, ({ path }) =>
    t('{field} must be a whole number of base units.', { field: path }),
  );

function givenUp(balances: Amounts, symbol: string): Pick<Act, 'changes' | 'amount'> {
  const held = ASSETS.filter((asset) => balances[asset] > 0n);
  const [first] = held;
  return {
    changes: held.map((asset) => ({
      what: phrase('Balance'),
      from: inEnglish(() => amountInWords(asset, balances[asset], symbol)),
    })),
    amount: first && toCharge({ method: METHODS[first], amount: balances[first] }),
  };
}

/** The modules word their refusals for the account's owner. */
function quoteRefusal(error: unknown): never {
  if (!(error instanceof Refused)) throw error;
  throw refuse.conflict(
    t('It cannot be erased yet. Its owner would be told: “{reason}”', { reason: error.message }),
  );
}

export function accountRoutes(desk: Desk): Route[] {
  const { db, events, now, site, images, mailer, limits, modules } = desk;
  return [
    route({
      ...FOR_SUPPORT,
      method: 'DELETE',
      url: `${PERSON}/sessions`,
      summary: 'Log someone out everywhere',
      answer: answers.done,
      params: idParams,
      async handler({ caller, params: { id }, request }) {
        await db.transaction(async (tx) => {
          requireMayHelp(caller, await lockUser(tx, id));
          await revokeSessionsOf(tx, desk, id, caller.sessionId);
        });
        describeAct(request, { subject: '', personId: id });
        return {};
      },
    }),
    route({
      ...FOR_SUPPORT,
      method: 'POST',
      url: `${PERSON}/export`,
      summary: 'Export an account',
      answer: answers.userData,
      note: 'What its owner gets from `GET /api/user/export`.',
      params: idParams,
      async handler({ caller, params: { id }, request }) {
        requireMayHelp(caller, await getUser(db, id), 'export');
        await limits.spend(EXPORTS, `staff:${caller.userId}`);
        describeAct(request, { subject: '', personId: id });
        return exportOf(modules, id, now());
      },
    }),
    route({
      ...FOR_SUPPORT,
      method: 'POST',
      url: `${PERSON}/erase`,
      summary: 'Erase an account',
      answer: answers.done,
      note: 'As when its owner deletes it. A balance above `giveUp` is a 409.',
      params: idParams,
      body: object({
        giveUp: object({ token: baseUnits, bnb: baseUnits, cents: baseUnits })
          .optional()
          .default(undefined),
      }),
      async handler({ caller, params: { id }, body: { giveUp }, request }) {
        const { avatar, balances } = await db.transaction(async (tx) => {
          const user = requireMayHelp(caller, await lockUser(tx, id), 'export');
          if (id === caller.userId)
            throw refuse.conflict(t('Delete your own account in My Account.'));
          const held = await balancesOf(tx, id);
          await events.emit(tx, 'accountErasing', { userId: id, giveUp }).catch(quoteRefusal);
          await anonymiseUser(tx, id, now());
          if (user.confirmedAt)
            await mailer.send(tx, user, () => mails.accountDeleted({ userName: user.userName }));
          return { avatar: user.avatar, balances: held };
        });
        describeAct(request, { subject: '', personId: id, ...givenUp(balances, site.tokenSymbol) });
        if (avatar) await images.remove(avatar);
        return {};
      },
    }),
  ];
}
