import { sql } from 'drizzle-orm';
import { countStaleAuthenticators } from '../../accounts/twoFactor';
import { connect, createLog, openKeyRing, rowsOf, type Platform } from '../../platform/platform';
import { fail, off, ok, warn, type Check, type Finding } from './finding';

export async function examineSecret({
  db,
  key,
  config,
}: Pick<Platform, 'db' | 'key' | 'config'>): Promise<Finding> {
  const made = await rowsOf(
    db,
    sql`select 1 as found where to_regclass('authenticators') is not null`,
  );
  if (made.length === 0) return ok('Nothing is sealed with it yet.');
  const { old, locked } = await countStaleAuthenticators(db, { key });
  if (locked > 0) {
    return fail(
      `Authenticators that it cannot open: ${locked}. Their users cannot log in. Name the earlier secret as OLD_APP_SECRET.`,
    );
  }
  if (old > 0) {
    return warn(
      `Authenticators that still need OLD_APP_SECRET: ${old}. A worker moves them within the hour.`,
    );
  }
  return ok(
    config.oldAppSecret
      ? 'It opens every authenticator. Earlier backup codes and unsubscribe links still need OLD_APP_SECRET.'
      : 'It opens every authenticator.',
  );
}

export const secret: Check = {
  name: 'secret',
  mend: 'It is checked against the database.',
  async run(config) {
    if (!config.databaseUrl || !config.appSecret)
      return off('It is checked once APP_SECRET and DATABASE_URL are set.');
    const connection = await connect(config, createLog(config));
    return examineSecret({ db: connection.db, key: openKeyRing(config), config }).finally(() =>
      connection.close(),
    );
  },
};
