import type { HealthHistory, ItemFigures } from '@houselights/contracts/insight';
import { createAction } from '@reduxjs/toolkit';
import { useState } from 'react';
import { addressOf } from '../../runtime/http';
import { useData, type Data } from '../../runtime/resources';
import { request, service } from '../../runtime/store';
import { useFollowing } from '../backstage';
import { defineChanges, takePress, useWorking } from '../changes';

const LATELY_MINUTES = 10;

const urlOf = (id: string): string => `/api/studio/figures/${encodeURIComponent(id)}`;
const attendeesAsked = createAction<string>('itemFigures/attendeesAsked');

function* saveAttendees(id: string): Generator {
  const file = yield* request<Blob>({ url: `${urlOf(id)}/attendees.csv`, responseType: 'blob' });
  (yield* service('saveFile'))(`attendees-${id.slice(0, 8)}.csv`, file);
}

const figuresFeature = defineChanges('itemFigures', function* () {
  yield* takePress(attendeesAsked, saveAttendees, (id) => id);
});

/** Who watched and bought a show or a video. */
export function useItemFigures(
  id: string,
): Data<ItemFigures> & { id: string; saving: boolean; onSaveAttendees(): void } {
  const [working, send] = useWorking(figuresFeature);
  return {
    ...useData<ItemFigures>(urlOf(id)),
    id,
    saving: working.includes(id),
    onSaveAttendees: () => send(attendeesAsked(id)),
  };
}

/** A show's stream over the last minutes, or its whole time on air, kept fresh. */
export function useStreamHealth(
  id: string,
): Data<HealthHistory> & { whole: boolean; onWhole(whole: boolean): void } {
  const [whole, onWhole] = useState(false);
  const address = addressOf({
    url: `/api/events/${encodeURIComponent(id)}/health`,
    params: { minutes: whole ? null : LATELY_MINUTES },
  });
  useFollowing(address);
  return { ...useData<HealthHistory>(address), whole, onWhole };
}
