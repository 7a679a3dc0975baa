/**
 * A server process that makes one purchase, always under the same key, on a database that outlives it.
 * DIE names where it is killed: with all but the `ledger` written, or after the commit and before its `answer`.
 */
import { openApplication } from '../app/app/application';
import { findItem } from '../catalogue/items';
import { auditLedger, balancesOf } from '../money/ledger';
import { readConfig } from '../platform/platform';
import { existsSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { watchStatements } from './crash';
import { createBuyer, createShow, pay, type Goods } from './shop';
import { callerOf, type TestSite } from './site';
import type { TestUser } from './users';

const config = readConfig(process.env);
const application = await openApplication(config);
const site: TestSite = {
  ...application,
  call: callerOf(application),
  logs: [],
  advance: () => undefined,
  startSibling: () => openApplication(config),
};
const { db } = site.platform;
const file = join(config.dataDir, 'purchase.json');
if (!existsSync(file))
  writeFileSync(file, JSON.stringify([await createBuyer(site), await createShow(site, 3)]));
const [fan, show] = JSON.parse(readFileSync(file, 'utf8')) as [TestUser, Goods];

async function report(): Promise<void> {
  const standing = {
    tokenUnits: String((await balancesOf(db, fan.id)).token),
    ticketsLeft: (await findItem(db, show.itemId))?.show?.ticketsLeft,
    faults: await auditLedger(db),
  };
  writeSync(1, `${JSON.stringify(standing)}\n`);
}

const die = (): boolean => process.kill(process.pid, 'SIGKILL');

await report();
watchStatements(db, (statement) => {
  if (process.env.DIE === 'ledger' && statement.includes('insert into ledger_transfers')) die();
});
await pay(site, fan, show, undefined, 'the key');
if (process.env.DIE === 'answer') die();
await report();
await site.close();
