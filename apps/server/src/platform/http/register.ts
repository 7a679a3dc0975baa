import { t } from '@houselights/contracts/i18n';
import { isOnStaff, isStaff } from '@houselights/contracts/staff';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { inShare } from '../platform';
import { gaveUpOn, openFastLane } from './fastLane';
import { createFileTurns } from './fileTurns';
import { refuse } from './refusals';
import type { Authenticate, Caller, Route, RouteAccess } from './route';
import { adoptSocketToken, closeWith, countSockets, type Socket } from './sockets';
import { MAX_BODY_BYTES } from './server';
import { rememberingValidate, validate } from './validate';

const ADMITS: Record<RouteAccess, (caller: Caller) => boolean> = {
  public: () => true,
  optional: () => true,
  user: () => true,
  artist: (caller) => caller.linkedArtistId !== null || caller.role === 'admin',
  admin: (caller) => caller.role === 'admin',
};

async function admit(
  route: Route,
  request: FastifyRequest,
  authenticate: Authenticate,
): Promise<Caller | null> {
  if (route.access === 'public') return null;
  const caller = await authenticate(request, route);
  if (!caller && route.access !== 'optional') throw refuse.signedOut();
  if (!caller || ADMITS[route.access](caller) || isStaff(caller, ...(route.staff ?? [])))
    return caller;
  if (route.access === 'artist') throw refuse.forbidden(t('This is for artists only.'));
  throw refuse.forbidden(
    isOnStaff(caller) ? t('This is not part of your role.') : t('This is for admins only.'),
  );
}

function pathParams({ params }: Route, request: FastifyRequest, check = validate): unknown {
  try {
    return params && check(params, request.params);
  } catch {
    throw refuse.notFound(t('That address was not found.'));
  }
}

const inItsShare = <T>({ share }: Route, work: () => Promise<T> | T): Promise<T> | T =>
  share ? inShare(share, work) : work();

function takeRawBodies(scope: FastifyInstance, rawBody: NonNullable<Route['rawBody']>): void {
  scope.removeAllContentTypeParsers();
  if (rawBody === 'stream') {
    scope.addContentTypeParser('*', (_request, _payload, done) => done(null));
  } else {
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) =>
      done(null, body),
    );
  }
}

export async function registerRoutes(
  app: FastifyInstance,
  routes: Route[],
  authenticate: Authenticate,
): Promise<void> {
  const callers = new WeakMap<FastifyRequest, Caller | null>();
  const files = createFileTurns();
  const converse = (route: Route) => {
    const count = countSockets();
    return async (socket: Socket, request: FastifyRequest): Promise<void> => {
      socket.pause();
      try {
        count(socket, callers.get(request) ?? null, request.ip);
        await route.onSocket?.(socket, {
          caller: callers.get(request) ?? null,
          params: pathParams(route, request),
          query: route.query && validate(route.query, request.query),
          request,
        });
        socket.resume();
      } catch (error) {
        closeWith(socket, error, request.log);
      }
    };
  };
  const add = (scope: FastifyInstance, route: Route): void => {
    const [checkParams, checkQuery] = route.polled
      ? [rememberingValidate(), rememberingValidate()]
      : [validate, validate];
    scope.route({
      method: route.method,
      url: route.url,
      // An edit carries its text twice: as it was, and as it is.
      ...(route.body && 'startedFrom' in route.body.fields && { bodyLimit: 2 * MAX_BODY_BYTES }),
      ...(route.maxBodyBytes && { bodyLimit: route.maxBodyBytes }),
      ...(typeof route.rawBody === 'object' && { bodyLimit: route.rawBody.maxBytes }),
      ...(route.onSocket && { wsHandler: converse(route) }),
      // Before the body is read, so that a refused caller cannot make us take one in.
      onRequest: async (request, reply) => {
        reply.header('cache-control', 'no-store');
        if (route.onSocket) adoptSocketToken(request);
        if (route.gather) await route.gather();
        const caller = await inItsShare(route, () => admit(route, request, authenticate));
        callers.set(request, caller);
        if (caller && typeof route.rawBody === 'object') await files.wait(reply, caller.userId);
      },
      handler: async (request, reply) => {
        if (gaveUpOn.has(request.raw)) throw gaveUpOn.get(request.raw);
        reply.code(route.status ?? 200);
        const answer = inItsShare(route, () =>
          route.handler({
            caller: callers.get(request) ?? null,
            params: pathParams(route, request, checkParams),
            query: route.query && checkQuery(route.query, request.query),
            body: route.body && validate(route.body, request.body),
            request,
            reply,
          }),
        );
        if (route.rawBody) files.keep(reply, answer);
        return answer;
      },
    });
  };
  openFastLane(app, routes);
  for (const route of routes) {
    const { rawBody } = route;
    if (!rawBody) add(app, route);
    else {
      await app.register(async (scope) => {
        takeRawBodies(scope, rawBody);
        add(scope, route);
      });
    }
  }
}
