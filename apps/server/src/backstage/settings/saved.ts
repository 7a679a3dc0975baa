import type { Settings } from '@houselights/contracts/console';
import type { Db, Platform, Tx } from '../../platform/platform';
import { siteSettings } from './tables';

/** The sections that have been saved in the console. */
export async function savedSettings(db: Db): Promise<Partial<Settings>> {
  const rows = await db.select().from(siteSettings);
  return Object.fromEntries(rows.map(({ section, value }) => [section, value]));
}

/** Saves a section unless the operator has. Every process applies it once `tx` commits. */
export async function seedSetting<S extends keyof Settings>(
  tx: Tx,
  { fanout }: Pick<Platform, 'fanout'>,
  section: S,
  value: Required<Settings>[S],
): Promise<void> {
  await tx.insert(siteSettings).values({ section, value }).onConflictDoNothing();
  await fanout.publish(tx, 'settingsChanged', null);
}
