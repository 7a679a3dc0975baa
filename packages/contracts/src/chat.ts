import type { Instant } from './api';
import type { ProgramState } from './catalogue';
import { numberFormat } from './formats';

export const CHAT_MAX_LENGTH = 300;
export const MAX_SLOW_MODE_S = 600;
export const MAX_TIMEOUT_S = 24 * 3600;

export type RoomRole = 'host' | 'moderator' | 'viewer';

export interface Chatter {
  _id: string;
  userName: string;
  avatarColor: string;
}

export interface TipSum {
  coins: number;
  tokenSymbol: string;
}

export const tipInWords = ({ coins, tokenSymbol }: TipSum): string =>
  `${numberFormat().format(coins)} ${tokenSymbol}`;

/** One thing that happened in a room. */
export type ChatHappening =
  | { kind: 'message'; role: RoomRole; text: string }
  /** `amount` is in English, for a room of many languages. One in tokens has a `sum`, unless it is old; one by card has `cents`. */
  | { kind: 'tip'; amount: string; sum?: TipSum; cents?: number; text: string }
  /** Takes the entries with these numbers off the screen. */
  | { kind: 'removed'; sequences: number[] }
  | { kind: 'timedOut'; until: Instant }
  | { kind: 'banned' | 'pardoned' | 'promoted' | 'demoted' };

/** Entries are numbered within their room. `user` wrote it, or is the one it happened to. */
export type ChatEntry = ChatHappening & { sequence: number; user: Chatter };

/** What is the same for everyone in a room. */
export interface Room {
  /** Null for the operator's own show. */
  hostId: string | null;
  /** The accounts of its line-up, if it has one. */
  performerIds?: string[];
  state: ProgramState;
  startsAt: Instant;
  /** A picture is arriving from the host. */
  onAir: boolean;
  slowModeS: number;
  viewers: number;
}

/** What one user may do in a room. */
export interface Standing {
  role: RoomRole;
  banned: boolean;
  timedOutUntil: Instant | null;
}

/** A moderator, or someone who may not write. */
export type RoomMember = Standing & { user: Chatter };

/** What a room's socket sends. */
export type RoomUpdate =
  /** `fresh` replaces what the client holds; otherwise the entries follow on from its `after`. */
  | {
      type: 'welcome';
      room: Room;
      standing: Standing;
      entries: ChatEntry[];
      sequence: number;
      fresh: boolean;
    }
  | { type: 'entries'; entries: ChatEntry[] }
  | { type: 'room'; room: Room };

export type Moderation =
  | { action: 'timeOut'; userId: string; seconds: number }
  | { action: 'ban' | 'pardon' | 'demote'; userId: string }
  | { action: 'promote'; userName: string }
  | { action: 'delete'; sequence: number }
  | { action: 'slowMode'; seconds: number };

export interface Tip {
  /** Whole tokens. */
  coins: number;
  text: string;
}

export type ChatPane = 'messages' | 'tip' | 'tools';

/** A tip that is paid on a card page, and shown to the room once it is. */
export interface CardTip {
  cents: number;
  text: string;
}
