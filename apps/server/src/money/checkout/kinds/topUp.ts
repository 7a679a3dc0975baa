import { t } from '@houselights/contracts/i18n';
import { refuse } from '../../../platform/http';
import { accounts, balanceOf } from '../../ledger';
import { TITLES } from '../../statement';
import type { OrderKind, SubjectOf } from './kind';

/** Tokens from the float. They move in the order's own transfer, so there is nothing else to hand over. */
export const topUp: OrderKind<SubjectOf<'topUp'>> = {
  describe: { statement: 'topUp', page: 'transactions' },
  repeatable: true,

  async quote({ db, site: { tokenSymbol, payments } }, _userId, { cents }) {
    if (payments.topUpMethods.length === 0)
      throw refuse.conflict(t('{tokenSymbol} is not on sale here.', { tokenSymbol }));
    return {
      order: { kind: 'topUp', title: TITLES.topUp(tokenSymbol) },
      price: { cents },
      methods: payments.topUpMethods,
      operatorSharePercent: 100,
      async supplyTokens(tokenUnits) {
        if (tokenUnits <= (await balanceOf(db, accounts.float))) return;
        throw refuse.because(
          'floatEmpty',
          t('There is not that much {tokenSymbol} on sale right now.', { tokenSymbol }),
        );
      },
    };
  },
};
