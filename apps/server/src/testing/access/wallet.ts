import { linkedWallets } from '../../money/wallet/tables';
import { ADMINS, rows, SIGNED_IN, type AccessTable } from './rule';

export const walletAccess: AccessTable = {
  ...rows(
    SIGNED_IN,
    `GET /api/wallet  POST /api/wallet/challenge  POST /api/wallet/links
     POST /api/wallet/withdrawals  POST /api/dev/faucet`,
  ),
  ...rows(['user'], 'DELETE /api/wallet/links/{id}', async ({ site: { platform }, user }) => {
    const id = crypto.randomUUID();
    await platform.db
      .insert(linkedWallets)
      .values({ id, userId: user.id, address: id, createdAt: platform.now() });
    return { path: { id } };
  }),
  ...rows(ADMINS, 'GET /api/admin/reconciliation'),
};
