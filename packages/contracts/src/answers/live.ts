import type { Chatter, RoomMember, Standing } from '../chat';
import type { FrontRows, HostedEvent, Ingest, Signal } from '../live';
import type { EventValues } from '../schemas/hosting';
import { image, showState } from './items';
import {
  choice,
  data,
  decimal,
  flag,
  instant,
  list,
  model,
  nullable,
  optional,
  shape,
  text,
  whole,
  type Fields,
} from './kit';

export const liveActive = shape({ active: flag });
export const showCreated = shape({ _id: text });
export const ingest = model<Ingest>('Ingest', {
  rtmpUrl: text,
  streamKey: text,
  whipUrl: optional(text),
  srtUrl: optional(text),
});

const values = model<EventValues>('EventValues', {
  title: text,
  description: text,
  timezone: text,
  date: text,
  time: text,
  isPrivate: flag,
  payPerView: flag,
  priceIn: choice('coins', 'price'),
  coins: text,
  price: text,
  ticketLimit: text,
});
const signal = model<Signal>('Signal', {
  via: choice('rtmp', 'browser', 'whip', 'srt'),
  width: whole,
  height: whole,
  bitrateKbps: decimal,
  keyframeIntervalS: decimal,
  keyframesFarApart: flag,
  passedThrough: flag,
  lagging: flag,
  frameRate: optional(decimal),
  soundDb: optional(decimal),
  silentS: optional(whole),
});
export const hostedShow = data(
  model<HostedEvent>('HostedEvent', {
    _id: text,
    values,
    artwork: nullable(image),
    state: showState,
    startsAt: instant,
    isInstant: flag,
    rehearsing: flag,
    early: optional(flag),
    shortOfMinutes: optional(nullable(whole)),
    ticketsSold: whole,
    signal: nullable(signal),
    problem: nullable(text),
    frontRows: optional(model<FrontRows>('FrontRows', { taken: whole, seats: whole })),
    stageOnly: optional(choice('lineUp', 'producer')),
    approval: optional(shape({ status: choice('waiting', 'declined'), note: text })),
  }),
);

const standing: Fields<Standing> = {
  role: choice('host', 'moderator', 'viewer'),
  banned: flag,
  timedOutUntil: nullable(instant),
};
export const roomStanding = data(model<Standing>('Standing', standing));
export const roomMembers = data(
  list(
    model<RoomMember>('RoomMember', {
      ...standing,
      user: model<Chatter>('Chatter', { _id: text, userName: text, avatarColor: text }),
    }),
  ),
);
