import type { User } from '@houselights/contracts/accounts';

/** What was typed and not sent. It outlasts a session that ends by itself, but not logging out. */
export const DRAFTS_KEY = 'drafts';

export const USER_KEY = 'user';

const TEXTS = ['id', 'userName', 'fullName', 'email', 'avatarColor', 'role', 'country'] as const;
const AMOUNTS = ['balanceWei', 'balanceTokenUnits'] as const;
const LISTS = ['preferredCategories', 'externalWalletProviders'] as const;

/** Whether a stored value has what screens rely on. If not, the user is fetched again. */
export function isUser(value: unknown): value is User {
  const user = Object(value) as Record<string, unknown>;
  return (
    TEXTS.every((field) => typeof user[field] === 'string') &&
    AMOUNTS.every((field) => typeof user[field] === 'string' && /^-?\d+$/.test(user[field])) &&
    LISTS.every((field) => Array.isArray(user[field]))
  );
}
