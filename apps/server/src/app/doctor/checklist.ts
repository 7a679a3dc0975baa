/** The console's way from an empty site to a first sale. */
import { answers } from '@houselights/contracts/answers';
import type { ChecklistStep, ChecklistStepId, Progress } from '@houselights/contracts/checklist';
import { DEFAULT_SITE, type Site } from '@houselights/contracts/site';
import { sql } from 'drizzle-orm';
import { savedSettings } from '../../backstage/settings';
import { route, type ServerModule } from '../../platform/http';
import { rowsOf, type Db, type Platform } from '../../platform/platform';
import { checksFor, examine } from './doctor';
import { ok, type Check, type Finding } from './finding';
import { address, judgeAddress, mail } from './groundwork';
import { chain, price, stripe } from './payments';

const PAYMENT_CHECKS = [stripe, chain, price];

const stepOf = (check: Check): ChecklistStepId =>
  check === mail ? 'mail' : PAYMENT_CHECKS.includes(check) ? 'payments' : 'server';

async function progress(db: Db, site: Site): Promise<Progress> {
  const [found] = await rowsOf<Record<'legal' | 'publish' | 'price' | 'sale', boolean>>(
    db,
    sql`select
      (select count(*) = 2 from information_pages
        where published and slug in ('terms', 'privacy')) as legal,
      exists (select from items
        where status = 'published' and kind in ('video', 'program')) as publish,
      exists (select from items where status = 'published' and access <> 'free') as price,
      exists (select from orders
        where status in ('paid', 'shipped', 'refunded')
          and kind in ('item', 'plan', 'planGift') and amount > 0) as sale`,
  );
  const done = {
    brand: site.name !== DEFAULT_SITE.name || Boolean(site.brand ?? site.logoUrl),
    ...found,
  };
  return {
    steps: (['brand', 'legal', 'publish', 'price', 'sale'] as const).map((id) => ({
      id,
      done: Boolean(done[id]),
      findings: [],
    })),
    onOverview: !done.sale && !(await savedSettings(db)).checklist?.hidden,
  };
}

/** `doctor`'s checks, but for two things that a running site knows better. */
async function checkedSteps({ config, db }: Platform, site: Site): Promise<ChecklistStep[]> {
  const source = (await savedSettings(db)).price?.source ?? 'default';
  const find = async (check: Check): Promise<Finding> => {
    // The admin has just reached the site, and many a server cannot call its own public address.
    if (check === address) return judgeAddress(config);
    if (check === price && source !== 'default') return ok('The console gives the token one.');
    return examine(check, config);
  };
  const found = await Promise.all(
    checksFor(config).map(async (check) => ({ check, ...(await find(check)) })),
  );
  const stateOf = (check: Check) => found.find((one) => one.check === check)?.state;
  // The demo's inbox and its pretend cards do not count.
  const isSetUp = {
    server: true,
    mail: stateOf(mail) !== 'off',
    payments: (site.payments.cards && stateOf(stripe) !== 'off') || stateOf(chain) === 'ok',
  };
  return (['server', 'mail', 'payments'] as const).map((id) => {
    const findings = found
      .filter(({ check }) => stepOf(check) === id)
      .map(({ check: { name }, state, text }) => ({ name, state, text }));
    const sound = findings.every(({ state }) => state !== 'fail');
    return { id, done: sound && isSetUp[id], findings };
  });
}

export function checklistModule(platform: Platform, site: Site): ServerModule {
  // The checks call other services, so requests that overlap share one round.
  let round: Promise<ChecklistStep[]> | undefined;
  return {
    name: 'console',
    routes: [
      route({
        method: 'GET',
        url: '/api/admin/checklist',
        access: 'admin',
        summary: 'How far the site is on its way to a first sale',
        answer: answers.checklist,
        handler: async () => ({ data: await progress(platform.db, site) }),
      }),
      route({
        method: 'GET',
        url: '/api/admin/checks',
        access: 'admin',
        summary: 'Run the checks of the doctor command',
        note: 'It can take 15 seconds. The findings are in English.',
        answer: answers.checks,
        async handler() {
          round ??= checkedSteps(platform, site).finally(() => (round = undefined));
          return { data: await round };
        },
      }),
    ],
  };
}
