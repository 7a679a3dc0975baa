import type { HealthHistory, HealthPoint, ItemFigures, Sold } from '../insight';
import {
  choice,
  data,
  decimal,
  instant,
  list,
  model,
  nullable,
  shape,
  text,
  units,
  whole,
} from './kit';

const history = model<HealthHistory>('HealthHistory', {
  stepS: whole,
  points: list(
    model<HealthPoint>('HealthPoint', {
      at: instant,
      bitrateKbps: whole,
      frameRate: decimal,
      keyframeGapS: decimal,
      soundDb: nullable(decimal),
      bufferingShare: nullable(decimal),
    }),
  ),
});
export const streamHealth = data(history);

const sales = list(
  model<Sold>('Sold', { name: nullable(text), quantity: whole, tokenUnits: units, cents: whole }),
);
const curve = { stepS: whole, viewers: list(whole) };
export const itemFigures = data(
  model<ItemFigures>('ItemFigures', {
    kind: choice('video', 'program'),
    title: text,
    uniqueViewers: whole,
    peakViewers: whole,
    minutesWatched: whole,
    live: nullable(shape({ from: instant, ...curve })),
    recording: nullable(shape(curve)),
    byTier: sales,
    bySource: sales,
    attendees: nullable(whole),
    health: history,
  }),
);

export const watchCounted = shape({ countedS: decimal });
