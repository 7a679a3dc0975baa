import type { DemoAccount } from '@houselights/contracts/site';
import { setSubscription } from '../../../catalogue/subscriptions';
import { createUser, hashPassword } from '../../../accounts/users';
import { FANS } from '../content/writing';
import { daysFrom, demoId, type SeedStep } from '../seed';
import type { Kit } from './kit';

const PASSWORD = 'houselights';
const PEOPLE = [
  {
    key: 'viewer',
    label: 'Viewer',
    userName: 'robin_watches',
    firstName: 'Robin',
    lastName: 'Avery',
  },
  {
    key: 'subscriber',
    label: 'Subscriber',
    userName: 'sam_encore',
    firstName: 'Samira',
    lastName: 'Holt',
  },
  { key: 'artist', label: 'Artist', userName: 'maraquill', firstName: 'Mara', lastName: 'Quill' },
  {
    key: 'admin',
    label: 'Admin',
    userName: 'house_manager',
    firstName: 'Alex',
    lastName: 'Moreno',
  },
];

export const DEMO_ACCOUNTS: DemoAccount[] = PEOPLE.map(({ key, label }) => ({
  label,
  email: `${key}@example.com`,
  password: PASSWORD,
}));

export const DEMO_ACCOUNT_IDS = PEOPLE.map(({ key }) => demoId('user', key));

export const accountsStep = ({ platform }: Kit): SeedStep => ({
  name: 'accounts',
  async prepare() {
    const passwordHash = await hashPassword(PASSWORD);
    const confirmedAt = platform.now();
    return async (tx) => {
      for (const { key, userName, firstName, lastName } of PEOPLE) {
        await createUser(tx, {
          id: demoId('user', key),
          email: `${key}@example.com`,
          role: key === 'admin' ? 'admin' : 'user',
          gender: key === 'subscriber' ? 'male' : 'female',
          birthDate: '1992-04-18',
          preferredCategories: ['Soul', 'Electronic', 'Jazz'],
          userName,
          firstName,
          lastName,
          passwordHash,
          confirmedAt,
        });
      }
      for (const key of ['subscriber', 'artist']) {
        await setSubscription(tx, {
          userId: demoId('user', key),
          period: 'Year',
          accessEnds: daysFrom(confirmedAt, 365),
        });
      }
      // They have no password: they only sign the demo's comments.
      for (const [index, userName] of FANS.entries()) {
        await createUser(tx, {
          id: demoId('user', userName),
          email: `demo-fan-${index}@example.com`,
          userName,
          confirmedAt,
        });
      }
    };
  },
});
