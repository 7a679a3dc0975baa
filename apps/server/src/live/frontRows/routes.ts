import type { FrontRows } from '@houselights/contracts/live';
import { object, string } from 'yup';
import { idField, NO_BODY, route, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import type { Playbacks } from '../../video/playback';
import { findRow } from './rows';
import { countSeats, isOffer, leaveSeat, takeSeat, unreadableOffer } from './seats';
import { readFrontRowSettings } from './settings';

export const SDP = 'application/sdp';
export const OFFER_BODY = { maxBytes: 64 * 1024 };

const WHEP = '/media/play/:holder/:id/:signature/whep';
const address = { holder: idField(), id: idField(), signature: string().required() };

/** Tells the stage how full a show's front rows are. */
export function createSeatCounter({
  config,
  db,
  now,
}: Platform): (showId: string) => Promise<FrontRows | undefined> {
  const seats = readFrontRowSettings(config).FRONT_ROW_SEATS;
  return async (showId) => {
    const row = await findRow(db, now(), showId);
    return row && { seats, taken: await countSeats(db, row.broadcastId, true) };
  };
}

export function frontRowsModule(platform: Platform, playbacks: Playbacks): ServerModule {
  const limit = readFrontRowSettings(platform.config).FRONT_ROW_SEATS;
  return {
    name: 'playback',
    routes: [
      route({
        method: 'POST',
        url: WHEP,
        access: 'public',
        share: 'leases',
        summary: 'Watch a live show by WebRTC, at the signed address of a lease',
        note: 'WHEP: send a whole SDP offer. `Location` is the seat. 409 when there is none to be had; play the HLS source then.',
        answer: [SDP],
        status: 201,
        params: object(address),
        rawBody: OFFER_BODY,
        async handler({ params, request: { body: offer }, reply }) {
          const { holder: leaseId, id: showId, signature } = params;
          if (!isOffer(offer)) throw unreadableOffer();
          const viewer = await playbacks.viewerAt(params);
          const { seatId, sdp } = await takeSeat(platform, {
            showId,
            leaseId,
            viewer,
            offer,
            limit,
          });
          const seat = `/media/play/${leaseId}/${showId}/${signature}/whep/${seatId}`;
          void reply.header('location', seat).type(SDP);
          return sdp;
        },
      }),
      route({
        method: 'DELETE',
        url: `${WHEP}/:seatId`,
        access: 'public',
        share: 'leases',
        summary: 'Leave a seat in the front rows',
        answer: NO_BODY,
        params: object({ ...address, seatId: idField() }),
        rawBody: OFFER_BODY,
        handler: ({ params }) => leaveSeat(platform, params.holder, params.seatId),
      }),
    ],
  };
}
