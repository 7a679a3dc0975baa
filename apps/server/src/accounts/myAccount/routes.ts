import { answers } from '@houselights/contracts/answers';
import type { AccountDetails } from '@houselights/contracts/myAccount';
import { route, type ServerModule } from '../../platform/http';
import type { Limit } from '../../platform/limits';
import type { Platform } from '../../platform/platform';
import { countBackupCodes } from '../twoFactor';
import { getUser } from '../users';
import { addressesRoute, versionOf } from './addresses';
import { exportOf } from './export';
import { profileRoutes } from './profile';
import { securityRoutes } from './security';
import type { AccountServices } from './services';

const EXPORTS: Limit = { what: 'exports', max: 10, windowS: 60 * 60 };

export function myAccountModule(platform: Platform, services: AccountServices): ServerModule {
  const { db, now } = platform;
  const { site, limits, links, describeUser, modules } = services;
  const describe = async (userId: string) => describeUser(await getUser(db, userId));

  async function detailsOf(userId: string): Promise<AccountDetails> {
    const user = await getUser(db, userId);
    const {
      email,
      userName,
      firstName,
      lastName,
      gender,
      birthDate,
      twoFactorProvider: provider,
    } = user;
    return {
      profile: { email, userName, firstName, lastName, gender, birthDate },
      pendingEmail: (await links.latest(db, 'changeEmail', userId))?.email ?? null,
      hasPassword: user.passwordHash !== null,
      addresses: user.addresses,
      addressesVersion: versionOf(user.addresses),
      twoFactor: provider && { provider, backupCodesLeft: await countBackupCodes(db, userId) },
    };
  }

  return {
    name: 'account',
    exportUserData: async (userId) => ({
      user: await describe(userId),
      account: await detailsOf(userId),
    }),
    routes: [
      ...profileRoutes(platform, services),
      addressesRoute(platform, services),
      ...securityRoutes(platform, services),
      route({
        method: 'GET',
        url: '/api/user/me',
        access: 'user',
        summary: 'The caller',
        answer: answers.user,
        handler: async ({ caller }) => ({ data: await describe(caller.userId) }),
      }),
      route({
        method: 'POST',
        url: '/api/user/updateBalance',
        access: 'user',
        summary: 'The caller’s balances',
        answer: answers.balance,
        note: '`balance` is by token symbol and `BNB`, for display.',
        async handler({ caller }) {
          const user = await describe(caller.userId);
          return {
            balance: { [site.tokenSymbol]: user.BSCTokens, BNB: user.balanceBNB },
            exact: { tokenUnits: user.balanceTokenUnits, wei: user.balanceWei },
          };
        },
      }),
      route({
        method: 'GET',
        url: '/api/user/account',
        access: 'user',
        summary: 'The caller’s profile, addresses and second factor',
        answer: answers.account,
        handler: async ({ caller }) => ({ data: await detailsOf(caller.userId) }),
      }),
      route({
        method: 'GET',
        url: '/api/user/export',
        access: 'user',
        summary: 'Everything that the site holds about the caller',
        answer: answers.userData,
        note: 'A file with one part for each kind of data.',
        async handler({ caller, reply }) {
          await limits.spend(EXPORTS, caller.userId);
          const parts = await exportOf(modules, caller.userId, now());
          reply.header('content-disposition', 'attachment; filename="my-data.json"');
          return parts;
        },
      }),
    ],
  };
}
