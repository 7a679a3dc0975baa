import type { WebSocket } from '@fastify/websocket';
import type { Role } from '@houselights/contracts/accounts';
import type { Exactly } from '@houselights/contracts/answers';
import type { StaffRole } from '@houselights/contracts/staff';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { IncomingMessage } from 'node:http';
import type { AnyObjectSchema, InferType, Schema as AnySchema } from 'yup';
import type { Share } from '../platform';

export interface Caller {
  userId: string;
  sessionId: string;
  role: Role;
  /** Ask `isStaff`, which also knows that an admin holds every role. */
  staff?: readonly StaffRole[];
  /** Is one of the staff, and an admin only for this call: see `openedTo`. */
  standsIn?: boolean;
  linkedArtistId: string | null;
  /** Has a session but no account: nobody has proved their address. */
  guest?: boolean;
}

/** Null when the request carries no access token; throws a 401 when it carries a bad one. */
export type Authenticate = (
  request: FastifyRequest,
  call?: Pick<Route, 'method' | 'url' | 'access'>,
) => Promise<Caller | null>;

/**
 * Who may make a call. `public` ignores any token; `optional` admits guests but knows a user.
 * An admin may do what an artist may. Who owns a thing is for the service to check.
 */
export type RouteAccess = 'public' | 'optional' | 'user' | 'artist' | 'admin';

type CallerFor<A extends RouteAccess> = A extends 'public'
  ? null
  : A extends 'optional'
    ? Caller | null
    : Caller;
type Schema = AnyObjectSchema | undefined;
type Valid<S extends Schema> = S extends AnyObjectSchema ? InferType<S> : undefined;

/** A schema from contracts' `answers` for JSON, or else the media types that a call may send. */
export type RouteAnswer = AnySchema | readonly string[];
export const NO_BODY: readonly string[] = [];

type Result<R extends RouteAnswer> = R extends Exactly<infer T> ? T | Promise<T> : unknown;

export interface RouteDefinition<
  A extends RouteAccess,
  P extends Schema,
  Q extends Schema,
  B extends Schema,
  R extends RouteAnswer = RouteAnswer,
> {
  method: 'GET' | 'HEAD' | 'POST' | 'PUT' | 'PATCH' | 'DELETE' | 'OPTIONS';
  url: string;
  access: A;
  /** The roles that may make an `admin` or `artist` call too. */
  staff?: readonly StaffRole[];
  summary: string;
  /** What a success holds. It types the handler and is checked in tests; it never changes what is sent. */
  answer: R;
  /** What the OpenAPI document should say of the answer beyond its shape. */
  note?: string;
  /** The status of a success, 200 unless set. */
  status?: number;
  /** A path that fails this schema is a 404. */
  params?: P;
  query?: Q;
  /** Players ask for it thousands of times a second, so a path or query that has passed is not validated again. */
  polled?: boolean;
  /** Whose connections to the database it uses, if it must not wait behind other calls. */
  share?: Share;
  /** Awaited before all else. Calls that go on at the same moment have their queries sent together. */
  gather?(): Promise<void> | undefined;
  /** Taken as JSON or as form data. */
  body?: B;
  /** For a `body` that may be larger than most. */
  maxBodyBytes?: number;
  /** Takes any body unparsed: as a `Buffer` in `request.body`, or left unread in `request.raw`. */
  rawBody?: { maxBytes: number } | 'stream';
  /** What it returns is sent, as JSON unless it is a string, a buffer or a stream. */
  handler(call: {
    caller: CallerFor<A>;
    params: Valid<P>;
    query: Valid<Q>;
    body: Valid<B>;
    request: FastifyRequest;
    reply: FastifyReply;
  }): Result<R>;
  /** For a public GET: its usual answer, given in the [fast lane](./fastLane.ts). Undefined leaves it to `handler`. */
  quickly?(call: {
    params: Valid<P>;
    query: Valid<Q>;
    request: IncomingMessage;
  }): Promise<QuickAnswer | undefined>;
}

export interface QuickAnswer {
  headers: Record<string, string>;
  body: Buffer | string;
  /** Whoever asks for this address in the next second may be given the same, as by a cache. */
  isShared?: boolean;
}

export interface Route extends RouteDefinition<RouteAccess, Schema, Schema, Schema> {
  /** Set by `socketRoute`. */
  onSocket?(socket: WebSocket, call: object): Promise<void>;
}

/** Declares a call, and types its handler from its access rule, its schemas and its answer. */
export function route<
  A extends RouteAccess,
  R extends RouteAnswer,
  P extends Schema = undefined,
  Q extends Schema = undefined,
  B extends Schema = undefined,
>(definition: RouteDefinition<A, P, Q, B, R>): Route {
  return definition as unknown as Route;
}
