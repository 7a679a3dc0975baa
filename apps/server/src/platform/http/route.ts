import type { WebSocket } from '@fastify/websocket';
import type { Role } from '@houselights/contracts/accounts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { AnyObjectSchema, InferType } from 'yup';

export interface Caller {
  userId: string;
  sessionId: string;
  role: Role;
  linkedArtistId: string | null;
}

/** Null when the request carries no access token; throws a 401 when it carries a bad one. */
export type Authenticate = (request: FastifyRequest) => Promise<Caller | null>;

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

export interface RouteDefinition<
  A extends RouteAccess,
  P extends Schema,
  Q extends Schema,
  B extends Schema,
> {
  method: 'GET' | 'HEAD' | 'POST' | 'PUT' | 'PATCH' | 'DELETE' | 'OPTIONS';
  url: string;
  access: A;
  summary: string;
  /** What a success holds, for the OpenAPI document. */
  answers: string;
  /** The status of a success, 200 unless set. */
  status?: number;
  /** A path that fails this schema is a 404. */
  params?: P;
  query?: Q;
  /** Players ask for it thousands of times a second, so a path or query that has passed is not validated again. */
  polled?: boolean;
  /** Taken as JSON or as form data. */
  body?: B;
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
  }): unknown;
}

export interface Route extends RouteDefinition<RouteAccess, Schema, Schema, Schema> {
  /** Set by `socketRoute`. */
  onSocket?(socket: WebSocket, call: object): Promise<void>;
}

/** Declares a call, and types its handler from its access rule and schemas. */
export function route<
  A extends RouteAccess,
  P extends Schema = undefined,
  Q extends Schema = undefined,
  B extends Schema = undefined,
>(definition: RouteDefinition<A, P, Q, B>): Route {
  return definition as unknown as Route;
}
