import { answers } from '@houselights/contracts/answers';
import { t, voice } from '@houselights/contracts/i18n';
import { inviteeSchema } from '@houselights/contracts/schemas/tickets';
import type { Site } from '@houselights/contracts/site';
import { MAX_GUEST_FILE_BYTES, MAX_GUESTS } from '@houselights/contracts/tickets';
import { array, object } from 'yup';
import type { Mailer } from '../../accounts/mail';
import { getUser } from '../../accounts/users';
import { findVisibleItem, manages } from '../../catalogue/entitlements';
import type { ItemRecord } from '../../catalogue/items';
import { invite, newGuests, pageOfGuests, revokeGuest } from '../../money/tickets';
import {
  idField,
  idParams,
  NO_BODY,
  refuse,
  route,
  searchQuery,
  type Caller,
  type ServerModule,
} from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { decodeLines } from '../../video/captions';
import { readList } from './readList';

const url = '/api/studio/shows/:id/guests';
const SKIPPED_SHOWN = 20;

function whyClosed({ status, access, show }: ItemRecord): string | null {
  if (show?.state === 'cancelled') return t('This show was cancelled.');
  if (show?.state === 'ended') return t('This show has ended.');
  if (status === 'draft') return t('Guests can be invited once the show is published.');
  return access === 'free' ? t('This show is free, so it needs no guest list.') : null;
}

export function guestListModule(
  { db, now }: Platform,
  { site, mailer }: { site: Site; mailer: Mailer },
): ServerModule {
  const desk = { mailer, now };

  async function hosted(caller: Caller, id: string): Promise<ItemRecord> {
    const show = await findVisibleItem(db, caller, id, ['program']);
    if (!manages(caller, show))
      throw refuse.forbidden(t('Only its host can see a show’s guest list.'));
    return show;
  }

  return {
    name: 'guestList',
    routes: [
      route({
        method: 'GET',
        url,
        access: 'user',
        summary: 'A show’s guest list, for its host',
        answer: answers.guestList,
        params: idParams,
        query: searchQuery,
        async handler({ caller, params, query }) {
          const show = await hosted(caller, params.id);
          const page = await pageOfGuests(db, site.url, show.id, query);
          return { ...page, title: show.title, closed: whyClosed(show) };
        },
      }),
      route({
        method: 'POST',
        url: `${url}/read`,
        access: 'user',
        summary: 'Read names and addresses from a list, sent as the raw body',
        answer: answers.guestReading,
        note: 'It invites nobody. Pass its `guests` on to do that.',
        params: idParams,
        rawBody: { maxBytes: MAX_GUEST_FILE_BYTES },
        async handler({ caller, params, request: { body } }) {
          const show = await hosted(caller, params.id);
          const file = Buffer.isBuffer(body) ? body : Buffer.alloc(0);
          const notText = t('The file is not text. In your spreadsheet, save it as CSV.');
          const { guests, skipped } = readList(decodeLines(file, voice().language, notText));
          if (guests.length === 0)
            throw refuse.invalid(t('There is no email address in this list.'));
          return {
            data: {
              ...(await newGuests(db, show.id, guests)),
              skipped: skipped.slice(0, SKIPPED_SHOWN),
              skippedCount: skipped.length,
            },
          };
        },
      }),
      route({
        method: 'POST',
        url,
        access: 'user',
        summary: 'Invite guests to a show',
        answer: answers.guestsInvited,
        note: 'Each is mailed a link, unless they are on the list already, so it is safe to repeat.',
        params: idParams,
        body: object({
          guests: array(inviteeSchema().required()).min(1).max(MAX_GUESTS).required(),
        }),
        maxBodyBytes: MAX_GUEST_FILE_BYTES,
        async handler({ caller, params, body }) {
          const show = await hosted(caller, params.id);
          const closed = whyClosed(show);
          if (closed) throw refuse.conflict(closed);
          const { language } = await getUser(db, caller.userId);
          const invited = await db.transaction((tx) =>
            invite(tx, desk, show, body.guests, language),
          );
          return { data: { invited } };
        },
      }),
      route({
        method: 'DELETE',
        url: `${url}/:guestId`,
        access: 'user',
        summary: 'Revoke an invitation',
        answer: NO_BODY,
        status: 204,
        params: object({ id: idField(), guestId: idField() }),
        async handler({ caller, params }) {
          const show = await hosted(caller, params.id);
          await db.transaction((tx) => revokeGuest(tx, desk, show, params.guestId));
        },
      }),
    ],
  };
}
