import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import type { EditablePlan, PlanValues } from '@houselights/contracts/membership';
import { formatCents } from '@houselights/contracts/money';
import {
  PLAN_PERIODS,
  planOf,
  type PlanChoices,
  type PlanPeriod,
} from '@houselights/contracts/plans';
import { choice } from '@houselights/contracts/schemas/fields';
import { planSchema } from '@houselights/contracts/schemas/membership';
import { priceAsTyped, priceCents, readPrice } from '@houselights/contracts/schemas/typed';
import type { Site } from '@houselights/contracts/site';
import { object } from 'yup';
import { describeAct } from '../../catalogue/audit';
import { countMembers, plans, readPlans } from '../../catalogue/subscriptions';
import { editFields, mergeEdit, refuse, route, takeTurns, type Route } from '../../platform/http';
import { oneAtATime, type Platform, type Tx } from '../../platform/platform';

declare module '../../platform/platform/fanout' {
  interface Topics {
    plansChanged: null;
  }
}

const PATH = '/api/admin/plans';

const formOf = (plan: PlanChoices): PlanValues => ({
  name: plan.name,
  price: priceAsTyped(plan.priceCents),
  months: String(plan.months),
  trialDays: plan.trialDays ? String(plan.trialDays) : '',
  retired: plan.retired,
  mayHost: plan.mayHost,
});

function priceInWords({ price }: PlanValues): string {
  const read = readPrice(String(price));
  return 'cents' in read ? formatCents(read.cents) : price;
}

async function savePlan(
  tx: Tx,
  period: PlanPeriod,
  sent: PlanValues,
  startedFrom?: Record<string, unknown>,
): Promise<PlanChoices> {
  await takeTurns(tx, 'plans');
  const stored = { plans: await readPlans(tx) };
  const { price, ...values } = mergeEdit(formOf(planOf(stored, period)), sent, startedFrom, {
    together: [{ fields: ['price'], say: priceInWords }],
  });
  const isNamesake = (other: PlanPeriod): boolean =>
    other !== period && planOf(stored, other).name.toLowerCase() === values.name.toLowerCase();
  if (PLAN_PERIODS.some(isNamesake)) {
    const message = t('Another plan has that name.');
    throw refuse.conflict(message, { name: message });
  }
  const plan = {
    ...values,
    priceCents: priceCents(price),
    months: Number(values.months),
    trialDays: Number(values.trialDays),
  };
  await tx
    .insert(plans)
    .values({ ...plan, period })
    .onConflictDoUpdate({ target: plans.period, set: plan });
  return plan;
}

/** Keeps `site.plans` as the console has them, in every process, and gives the console's calls. */
export async function openPlans(
  { db, events, fanout, log }: Platform,
  site: Site,
): Promise<Route[]> {
  const reload = oneAtATime(async () => {
    const next = await readPlans(db);
    if (JSON.stringify(next) === JSON.stringify(site.plans)) return;
    site.plans = next;
    await db.transaction((tx) => events.emit(tx, 'publicContentChanged', undefined));
  });
  const follow = (): void =>
    void reload().catch((err: unknown) => log.warn({ err }, 'The plans could not be read'));
  fanout.subscribe('plansChanged', follow, follow);
  await reload();

  async function editable(period: PlanPeriod): Promise<EditablePlan> {
    const plan = planOf(site, period);
    return { period, values: formOf(plan), ...(await countMembers(db, plan)) };
  }

  return [
    route({
      method: 'GET',
      url: PATH,
      access: 'admin',
      summary: 'The plans as their forms hold them, and how many members each has',
      answer: answers.editablePlans,
      handler: async () => ({ data: await Promise.all(PLAN_PERIODS.map(editable)) }),
    }),
    route({
      method: 'PUT',
      url: `${PATH}/:period`,
      access: 'admin',
      summary: 'Change a plan',
      answer: answers.done,
      note: 'Its members keep their price and term.',
      params: object({
        period: choice(PLAN_PERIODS, () => t('period must be Month, Season or Year.')),
      }),
      body: planSchema().shape(editFields),
      async handler({ params: { period }, body: { startedFrom, ...sent }, request }) {
        const plan = await db.transaction(async (tx) => {
          await fanout.publish(tx, 'plansChanged', null);
          return savePlan(tx, period, sent, startedFrom);
        });
        await reload();
        describeAct(request, { subject: `${plan.name}, ${formatCents(plan.priceCents)}` });
        return {};
      },
    }),
  ];
}
