import { answers } from '@houselights/contracts/answers';
import { phrase, t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import type { ShowDecision, WaitingShow } from '@houselights/contracts/membership';
import { showNoteSchema } from '@houselights/contracts/schemas/membership';
import { and, eq } from 'drizzle-orm';
import { createHash } from 'node:crypto';
import { boolean, string } from 'yup';
import { findUser } from '../../accounts/users';
import { describeAct } from '../../catalogue/audit';
import { shows, updateItem } from '../../catalogue/items';
import { idParams, refuse, route, type Route } from '../../platform/http';
import { toImage } from '../../platform/images';
import type { Db, Tx } from '../../platform/platform';
import type { House } from './admission';
import { announce, findShow, lockShow, updateHosting, type Show } from './shows';

const PATH = '/api/admin/waiting-shows';
/** The soonest. Deciding them brings up the rest. */
const MOST_LISTED = 50;

const priceOf = ({ priceCents, priceCoins }: Show): WaitingShow['price'] =>
  priceCents === null
    ? { cents: null, coins: priceCoins ?? 0 }
    : { cents: priceCents, coins: null };

function presented(show: Show): Omit<WaitingShow, 'host'> {
  const seen = {
    _id: show.id,
    title: show.title,
    description: show.description,
    artwork: toImage(show.artwork),
    startsAt: show.startsAt.toISOString(),
    isInstant: show.hosting.isInstant,
    isPrivate: !show.listed,
    price: show.access === 'paid' ? priceOf(show) : null,
  };
  const version = createHash('sha256').update(JSON.stringify([seen, show.body]));
  return { ...seen, version: version.digest('base64url') };
}

async function listWaiting(db: Db): Promise<WaitingShow[]> {
  const rows = await db
    .select({ id: shows.itemId })
    .from(shows)
    .where(and(eq(shows.approval, 'waiting'), eq(shows.state, 'upcoming')))
    .orderBy(shows.startsAt, shows.itemId)
    .limit(MOST_LISTED);
  const waiting = [];
  for (const { id } of rows) {
    const show = await findShow(db, id);
    const host = show?.ownerId ? await findUser(db, show.ownerId) : undefined;
    if (show) waiting.push({ ...presented(show), host: host?.userName ?? null });
  }
  return waiting;
}

async function decide(
  tx: Tx,
  house: House,
  show: Show,
  { approve, note, version }: ShowDecision,
): Promise<void> {
  const { id: showId, title, ownerId } = show;
  if (show.approval !== 'waiting' || show.state !== 'upcoming')
    throw refuse.conflict(t('That show is no longer waiting for approval.'));
  if (approve && version && version !== presented(show).version)
    throw refuse.conflict(t('The host has changed this show meanwhile. Look at it again.'));
  await updateItem(
    tx,
    showId,
    approve
      ? { status: 'published', publishedAt: house.now(), show: { approval: null } }
      : { show: { approval: 'declined' } },
  );
  await updateHosting(tx, showId, { approvalNote: approve ? '' : note });
  await announce(tx, house, showId);
  const host = ownerId && (await findUser(tx, ownerId));
  const write = approve ? mails.showApproved : mails.showDeclined;
  if (host) await house.mailer.send(tx, host, () => write({ showId, title, note }));
}

export function approvalRoutes(house: House): Route[] {
  const { db } = house;
  return [
    route({
      method: 'GET',
      url: PATH,
      access: 'admin',
      summary: 'The shows that wait for approval, soonest first',
      answer: answers.waitingShows,
      handler: async () => ({ data: await listWaiting(db) }),
    }),
    route({
      method: 'POST',
      url: `${PATH}/:id`,
      access: 'admin',
      summary: 'Approve or decline a show',
      answer: answers.done,
      note: 'Its host is told by mail. With `version`, a show that has been edited since is not approved.',
      params: idParams,
      body: showNoteSchema().shape({ approve: boolean().required(), version: string().max(64) }),
      async handler({ params, body, request }) {
        const { title } = await db.transaction(async (tx) => {
          const show = await lockShow(tx, params.id);
          await decide(tx, house, show, body);
          return show;
        });
        describeAct(request, {
          action: body.approve ? phrase('Approve a show') : phrase('Decline a show'),
          subject: title,
        });
        return {};
      },
    }),
  ];
}
