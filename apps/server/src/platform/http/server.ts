import { languageInCookies } from '@houselights/contracts/pages';
import { isLocalPath } from '@houselights/contracts/paths';
import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import formbody from '@fastify/formbody';
import multipart from '@fastify/multipart';
import Fastify, {
  LogController,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import helmet from 'helmet';
import { randomUUID } from 'node:crypto';
import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { Platform } from '../platform';
import { repeatBusyAnswers } from './busyAnswers';
import { answerError } from './errors';
import { languageAskedFor, languageOf, speakToRequests } from './language';
import { acceptSockets } from './sockets';
import { endStalledBodies } from './stalledBodies';

declare module 'fastify' {
  interface FastifyInstance {
    /** What media that passes no hook must have, as names and values in turn. */
    usualHeaders(request: IncomingMessage): string[];
  }
}

export const MAX_BODY_BYTES = 256 * 1024;
/** Long enough for a signed token or an email address as one part of a path. */
const MAX_PARAM_LENGTH = 1024;

/** Those of the security headers that mean something on a playlist or a segment. */
const FOR_MEDIA = [
  'cross-origin-resource-policy',
  'strict-transport-security',
  'x-content-type-options',
];

const REQUEST_ID = /^[\w-]{8,64}$/;

/** The pattern, never the address: addresses carry confirmation and playback tokens. */
export const routeOf = (request: FastifyRequest): string => request.routeOptions.url ?? 'page';

/** A Fastify instance with what every call shares, and no routes yet. */
export async function createHttpServer({
  config,
  languages,
  log,
}: Pick<Platform, 'config' | 'languages' | 'log'>): Promise<FastifyInstance> {
  // A failure can come before the request's voice is set, or from outside it.
  const answerFailure: typeof answerError = (error, request, reply) =>
    languages.speak(languageOf(request, languages), () => answerError(error, request, reply));
  function genReqId({ headers }: IncomingMessage): string {
    const given = config.trustedProxies.length > 0 ? String(headers['x-request-id'] ?? '') : '';
    return REQUEST_ID.test(given) ? given : randomUUID();
  }
  const app = Fastify({
    loggerInstance: log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId,
    bodyLimit: MAX_BODY_BYTES,
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: MAX_PARAM_LENGTH },
    frameworkErrors(error, request, reply) {
      const { url } = request;
      // A browser is led to the same address with its % read as text, where it finds the 404 page.
      if (
        error.code === 'FST_ERR_BAD_URL' &&
        !/^\/(api|media|stream)\//.test(url) &&
        isLocalPath(url) &&
        request.method === 'GET'
      )
        return void (reply as FastifyReply).redirect(url.replaceAll('%', '%25'));
      answerFailure(error, request, reply);
    },
  });
  app.setErrorHandler(answerFailure);
  endStalledBodies(app, languages);
  // A page follows the visitor's choice too.
  repeatBusyAnswers(
    app,
    (request) =>
      `${languageAskedFor(request, languages)} ${languageInCookies(request.headers.cookie)}`,
  );
  speakToRequests(app, languages);
  // Built once: Fastify's plugin for it reads these options again on every request.
  const setSecurityHeaders = helmet({
    // Pages set their own policy, which depends on the built app.
    contentSecurityPolicy: false,
    // Share cards and casting devices load our media from other origins.
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    // The social login reports back from a pop-up.
    crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
    strictTransportSecurity: config.publicUrl.startsWith('https:') && { includeSubDomains: false },
  });
  const sample = new ServerResponse(new IncomingMessage(new Socket()));
  setSecurityHeaders(sample.req, sample, () => undefined);
  const secure = FOR_MEDIA.flatMap((name) =>
    sample.hasHeader(name) ? [name, String(sample.getHeader(name))] : [],
  );
  app.decorate('usualHeaders', (request) => [...secure, 'x-request-id', genReqId(request)]);
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    setSecurityHeaders(request.raw, reply.raw, () => done());
  });

  // Many clients label a POST as JSON even when it has no body.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) =>
      body === '' ? done(null, undefined) : void parseJson(request, body, done),
  );
  await app.register(formbody);
  await app.register(multipart, {
    attachFieldsToBody: 'keyValues',
    limits: { files: 0, fields: 50, fieldSize: MAX_BODY_BYTES },
  });
  await app.register(cookie);
  await acceptSockets(app);
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });

  app.addHook('onResponse', (request, reply, done) => {
    const route = routeOf(request);
    const isRoutine =
      route.startsWith('/healthz') || (route.startsWith('/media/') && reply.statusCode < 400);
    const level = isRoutine ? 'debug' : 'info';
    const ms = Math.round(reply.elapsedTime);
    request.log[level]({ method: request.method, route, status: reply.statusCode, ms }, 'Answered');
    done();
  });
  return app;
}
