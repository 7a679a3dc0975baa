import type { User } from '@houselights/contracts/accounts';
import { toImage } from '../../platform/images';
import type { UserRow } from './tables';

/** Supplies the fields of a User that another module owns. It is called outside any transaction. */
export type UserFieldSource = (userId: string, user: UserRow) => Promise<Partial<User>>;
export type DescribeUser = (user: UserRow) => Promise<User>;

/** What a user has of a module that is switched off. */
const NOTHING_YET = {
  balanceBNB: 0,
  BSCTokens: 0,
  balanceWei: '0',
  balanceTokenUnits: '0',
  BSCWalletQR: null,
  BSCWalletAddress: null,
  externalWalletProviders: [],
  subscriptionDateEnd: null,
  subscriptionTypeId: null,
  subscriptionCanceled: false,
  subscriptionPeriod: null,
  instantLiveId: null,
  moderateRooms: [],
} satisfies Partial<User>;

export function createDescribeUser(sources: UserFieldSource[]): DescribeUser {
  return async (user) => {
    const described: User = {
      ...NOTHING_YET,
      id: user.id,
      userName: user.userName,
      fullName: `${user.firstName} ${user.lastName}`.trim() || user.userName,
      avatar: toImage(user.avatar)?.url ?? null,
      avatarColor: user.avatarColor,
      email: user.email,
      verify: user.confirmedAt !== null,
      role: user.role,
      ...(user.staff.length > 0 && { staff: user.staff }),
      country: user.country,
      language: user.language,
      linkedArtistId: user.linkedArtistId,
      preferredCategories: user.preferredCategories,
      interestsAsked: user.interestsAsked,
      has2FA: user.twoFactorProvider !== null,
      provider: user.facebookId !== null,
    };
    return Object.assign(
      described,
      ...(await Promise.all(sources.map((source) => source(user.id, user)))),
    );
  };
}
