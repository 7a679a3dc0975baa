import { t } from '@houselights/contracts/i18n';
import { object, string } from 'yup';
import { idField, NO_BODY, refuse, route, type Route } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { digest, sameSignature } from '../../platform/secrets';
import { isOffer, OFFER_BODY, SDP, unreadableOffer } from '../frontRows';
import { noWhip, type Doors } from './doors';

/** A connection that ends when the person who made it loses the stage. */
export interface Camera {
  userId: string;
  showId: string;
  drop(cause?: unknown): void;
}

/** It names the person who was given it, since a stream key does not. */
export const whipPath = (showId: string, by: string): string => `/api/events/${showId}/whip/${by}`;

export function whipRoutes(
  { db, fanout, key }: Platform,
  doors: Doors | null,
  cameras: Set<Camera>,
): Route[] {
  const signed = (broadcastId: string): string => digest(key('whip'), broadcastId);
  return [
    route({
      method: 'POST',
      url: '/api/events/:id/whip/:by',
      access: 'public',
      summary: 'Broadcast by WHIP, with the stream key as the bearer token',
      note: 'Send a whole SDP offer to the `whipUrl` of the event’s ingest. `Location` ends the broadcast. 409 while MediaMTX is not up.',
      answer: [SDP],
      status: 201,
      params: object({ id: idField(), by: idField() }),
      query: object({ source: string().oneOf(['camera', 'screen']).default('camera') }),
      rawBody: OFFER_BODY,
      async handler({ params, query, request: { body: offer, headers }, reply }) {
        if (!isOffer(offer)) throw unreadableOffer();
        const streamKey = /^Bearer\W+([\w-]+)/i.exec(headers.authorization ?? '')?.[1];
        if (!streamKey?.startsWith(`${params.id}_`))
          throw refuse.forbidden(t('The stream key is wrong.'));
        if (!doors) throw noWhip();
        const resizes = query.source === 'screen';
        const { sdp, broadcastId, drop, ended } = await doors.whip(offer, streamKey, resizes);
        const camera = { userId: params.by, showId: params.id, drop };
        cameras.add(camera);
        void ended.then(() => cameras.delete(camera));
        const location = `/api/events/${params.id}/whip/${broadcastId}/${signed(broadcastId)}`;
        void reply.header('location', location).type(SDP);
        return sdp;
      },
    }),
    route({
      method: 'DELETE',
      url: '/api/events/:id/whip/:broadcastId/:signature',
      access: 'public',
      summary: 'End a WHIP broadcast, and leave its show open',
      answer: NO_BODY,
      params: object({ id: idField(), broadcastId: idField(), signature: string().required() }),
      rawBody: OFFER_BODY,
      async handler({ params: { broadcastId, signature } }) {
        if (!sameSignature(signature, signed(broadcastId)))
          throw refuse.notFound(t('That address was not found.'));
        await fanout.publish(db, 'whipEnded', { broadcastId });
      },
    }),
  ];
}
