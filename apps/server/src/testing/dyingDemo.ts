/**
 * A demo on DATA_DIR, with its own chain, in which a fan draws from the faucet and withdraws.
 * It is killed ahead of the statement that is the DIE_AT-th to hold the text in DIE.
 */
import { existsSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { openApplication } from '../app/app/application';
import { balancesOf } from '../money/ledger';
import { readConfig } from '../platform/platform';
import { catchUp, statement, until, withdraw } from './chain';
import { watchStatements } from './crash';
import { callerOf, type TestSite } from './site';
import { createTestUser, type TestUser } from './users';

const config = readConfig(process.env);
const application = await openApplication(config);
const site: TestSite = {
  ...application,
  call: callerOf(application),
  logs: [],
  advance: () => undefined,
  startSibling: () => Promise.reject(new Error('A data folder takes one process.')),
};
const file = join(config.dataDir, 'fan.json');
const isFirstRun = !existsSync(file);
if (isFirstRun) writeFileSync(file, JSON.stringify(await createTestUser(site)));
const fan = JSON.parse(readFileSync(file, 'utf8')) as TestUser;

await site.chain.work();
let met = 0;
watchStatements(site.platform.db, (text) => {
  const { DIE, DIE_AT } = process.env;
  if (DIE && text.includes(DIE) && ++met === Number(DIE_AT)) process.kill(process.pid, 'SIGKILL');
});
if (isFirstRun) await site.call('POST', '/api/dev/faucet', { as: fan });
await catchUp(site);
await withdraw(
  site,
  fan,
  { address: '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed', amount: '200' },
  'the key',
);
await until(async () => (await statement(site, fan)).every(({ status }) => status === 'completed'));
writeSync(1, String((await balancesOf(site.platform.db, fan.id)).token));
await site.close();
