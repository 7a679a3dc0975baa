import { STAFF_ROLES, type StaffRole } from '@houselights/contracts/staff';
import type { CallOptions, TestSite } from '../site';
import type { TestUser } from '../users';

export const ACTORS = ['guest', 'user', 'other', 'artist', 'admin'] as const;
/** A role is someone like `other` who holds it, so name one only where `other` is refused. */
export type Actor = (typeof ACTORS)[number] | StaffRole;

export type Cast = Record<Exclude<Actor, 'guest' | StaffRole>, TestUser> & { site: TestSite };

/** `path` fills the braces. */
export type Prepared = Omit<CallOptions, 'as'> & { path?: Record<string, string> };

export interface Rule {
  may: readonly Actor[];
  /** Makes the thing that the call is about, afresh for each actor. With it, a 404 counts as a refusal. */
  prepare?(cast: Cast): Promise<Prepared> | Prepared;
}

/** By `METHOD /path/{name}`, as the OpenAPI document has it. */
export type AccessTable = Record<string, Rule>;

export const ANYONE = ACTORS;
export const SIGNED_IN = ['user', 'other', 'artist', 'admin'] as const;
export const ARTISTS = ['artist', 'admin'] as const;
export const ADMINS = ['admin'] as const;
export const STAFF = ['admin', ...STAFF_ROLES] as const;

/** One rule for several calls, given as `METHOD /path` with white space between. */
export function rows(may: readonly Actor[], calls: string, prepare?: Rule['prepare']): AccessTable {
  return Object.fromEntries(
    (calls.match(/[A-Z]+ \S+/g) ?? []).map((call) => [call, { may, prepare }]),
  );
}
