import { answers } from '@houselights/contracts/answers';
import { route, type ServerModule } from '../../platform/http';
import type { Chain } from './service';

export function chainModule(chain: Chain): ServerModule {
  return {
    name: 'chain',
    notices: chain.notices,
    work: chain.work,
    close: chain.close,
    routes: [
      route({
        method: 'GET',
        url: '/api/admin/reconciliation',
        access: 'admin',
        staff: ['finance'],
        summary: 'Check that the chain covers the ledger',
        answer: answers.reconciliation,
        note: 'Ledger against chain for each asset, with faults and warnings; null with no chain.',
        handler: async () => ({ data: await chain.reconcile() }),
      }),
    ],
  };
}
