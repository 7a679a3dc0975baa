import type { User } from './accounts';
import type { Instant } from './api';
import type { ProgramState } from './catalogue';
import { SOURCE_LANGUAGE, voice } from './i18n';
import type { Image } from './media';
import type { EventValues } from './schemas/hosting';
import type { Site } from './site';

/** Keyframes this close together let the picture pass through without being encoded again. */
export const KEYFRAME_LIMIT_S = 1.25;
/** How long before the start a reminder is mailed. */
export const REMINDER_LEAD_MINUTES = 15;

/** A picture that comes longer than this before the announced time is a rehearsal. */
export const EARLY_MINUTES = 30;

export type BroadcastSource = 'camera' | 'screen';

/** What the server is receiving from the host. */
export interface Signal {
  /** `browser` is the page's socket. The page and encoders alike may send by `whip`. */
  via: 'rtmp' | 'browser' | 'whip' | 'srt';
  width: number;
  height: number;
  bitrateKbps: number;
  /** The longest wait for a keyframe; at least this much, when `keyframesFarApart`. */
  keyframeIntervalS: number;
  keyframesFarApart: boolean;
  passedThrough: boolean;
  /** The picture arrives more slowly than it plays. */
  lagging: boolean;
  /** Frames a second, over the last few seconds. */
  frameRate?: number;
  /** The latest peak, in decibels below full scale. Absent until it has been measured. */
  soundDb?: number;
  /** For how long there has been nothing to hear. */
  silentS?: number;
}

/** An event as its host sees it. */
export interface HostedEvent {
  _id: string;
  values: EventValues;
  artwork: Image | null;
  state: ProgramState;
  startsAt: Instant;
  isInstant: boolean;
  /** While set, only the host sees what is broadcast, and nothing is kept. */
  rehearsing: boolean;
  /** It is so long before the announced time that a picture goes on air only at the host's word. */
  early?: boolean;
  /** Set while ending it would leave its ticket income with the operator: the least that a sold show lasts. */
  shortOfMinutes?: number | null;
  ticketsSold: number;
  /** Null while nothing arrives. */
  signal: Signal | null;
  /** Why the last broadcast was dropped, if it was at fault. */
  problem: string | null;
  /** Set until an admin has approved it. Meanwhile it is not listed, sold or put on air. */
  approval?: Approval;
  /** Set for a reader who has its stage, and can neither edit nor cancel it. */
  stageOnly?: 'lineUp' | 'producer';
  /** Set while the picture can be watched by WebRTC. */
  frontRows?: FrontRows;
}

/** A show's WebRTC seats. Those of its stage and its moderators are not counted. */
export interface FrontRows {
  taken: number;
  seats: number;
}

export interface Approval {
  status: 'waiting' | 'declined';
  /** What the admin who declined it wrote. */
  note: string;
}

/** What decides the consequences of ending a show. */
export type Ending = Pick<HostedEvent, 'state' | 'ticketsSold' | 'shortOfMinutes'>;

/** What an encoder such as OBS needs. */
export interface Ingest {
  rtmpUrl: string;
  streamKey: string;
  /** Takes the stream key as a bearer token. This and `srtUrl` are there only while MediaMTX is up. */
  whipUrl?: string;
  /** Whole, with the stream key in it. */
  srtUrl?: string;
}

/** A cancelled plan has no type, but lasts until its end date. The server decides; this spares a call. */
export function mayHost(
  user: User,
  nowMs: number,
  { hosting, plans }: Pick<Site, 'hosting' | 'plans'> = {},
): boolean {
  if (user.role === 'admin') return true;
  if (hosting && hosting.who !== 'members')
    return hosting.who === 'artists' && user.linkedArtistId !== null;
  if (user.subscriptionPeriod && plans?.[user.subscriptionPeriod].mayHost === false) return false;
  return user.subscriptionTypeId !== null || Date.parse(user.subscriptionDateEnd ?? '') > nowMs;
}

/** A link sends the browser's language, not the page's, so a page that is not in English names its own. */
export function calendarPath(programId: string): string {
  const { language } = voice();
  const query = language === SOURCE_LANGUAGE ? '' : `?language=${language}`;
  return `/api/programs/${programId}/calendar.ics${query}`;
}

export const editEventPath = (programId: string): string => `/event/${programId}`;

export interface CaptureSettings {
  source: BroadcastSource;
  /** Empty for the browser's own choice. */
  cameraId: string;
  microphoneId: string;
}

export interface CaptureDevice {
  kind: 'camera' | 'microphone';
  id: string;
  label: string;
}

/** Where the browser's connection to the server stands. `congested` is sending, but falling behind. */
export type Uplink = 'off' | 'connecting' | 'sending' | 'congested' | 'reconnecting';
