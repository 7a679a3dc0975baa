import type { Phrase } from '@houselights/contracts/i18n';
import type { SessionState } from '../session';

/** A guard's name, or the name with options. */
export type Guard = string | { name: string; prevent?: boolean; redirect?: boolean };

export interface RouteMeta {
  layout: 'default' | 'empty' | 'minimal' | 'scroller';
  /** `{product}` stands for the token's symbol. */
  title?: string | Phrase;
  middleware?: Guard[];
  contentType?: 'live' | 'video' | 'venues' | 'clothes';
  purchaseType?: 'live' | 'content' | 'venues' | 'clothes';
  playbackType?: 'play' | 'preview';
  /** A step of signing in, or a page whose address holds a token: never indexed, cached or returned to. */
  transient?: boolean;
  /** Sends to the login also someone who has only bought as a guest. */
  accountOnly?: boolean;
}

/** `wait`: the session is not known yet. `locked`: show the page without what needs an account. */
export type Verdict = 'allow' | 'wait' | 'login' | 'locked' | 'interests';

export interface Visitor {
  session: SessionState;
  interestsAsked: boolean;
}

type GuardOptions = Exclude<Guard, string>;

function auth({ prevent, redirect = true }: GuardOptions, { session }: Visitor): Verdict {
  if (prevent || session.status === 'signedIn') return 'allow';
  if (session.status === 'unknown') return 'wait';
  return redirect ? 'login' : 'locked';
}

function preferences(
  _: GuardOptions,
  { session, interestsAsked }: Visitor,
  meta: RouteMeta,
): Verdict {
  const busy = meta.purchaseType ?? meta.playbackType ?? meta.layout === 'minimal';
  const asked = interestsAsked || session.user?.interestsAsked;
  return session.user?.preferredCategories.length === 0 && !asked && !busy ? 'interests' : 'allow';
}

const GUARDS = new Map([
  ['auth', auth],
  ['preferences', preferences],
]);

/** The first verdict of a route's guards that is not `allow`. */
export function verdictOf(meta: RouteMeta, visitor: Visitor): Verdict {
  if (meta.accountOnly && visitor.session.user?.guest) return 'login';
  const verdicts = (meta.middleware ?? []).map((given) => {
    const options = typeof given === 'string' ? { name: given } : given;
    const guard = GUARDS.get(options.name);
    if (!guard) throw new Error(`Unknown route guard "${options.name}".`);
    return guard(options, visitor, meta);
  });
  return verdicts.find((verdict) => verdict !== 'allow') ?? 'allow';
}

/** Whether guests and search engines all get the same page, so that it can be rendered once for them. */
export function isPublic(meta: RouteMeta): boolean {
  const guest: Visitor = { session: { status: 'guest', user: null }, interestsAsked: true };
  return !meta.transient && verdictOf(meta, guest) === 'allow';
}
