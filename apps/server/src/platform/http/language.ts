import { SOURCE_LANGUAGE } from '@houselights/contracts/i18n';
import { SOCKET_LANGUAGE_PREFIX } from '@houselights/contracts/sockets';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { namedIn, type Languages } from '../languages';
import { offeredAsProtocol } from './sockets';

/** The nearest that the site has to what the request names, or null if it names none. */
export function languageAskedFor(request: FastifyRequest, languages: Languages): string | null {
  const named = namedIn(
    offeredAsProtocol(request, SOCKET_LANGUAGE_PREFIX) ?? request.headers['accept-language'],
  );
  return named.length > 0 ? languages.choose(...named) : null;
}

/** A call that names no language is answered in English, whatever the site's default. */
export const languageOf = (request: FastifyRequest, languages: Languages): string =>
  languageAskedFor(request, languages) ?? SOURCE_LANGUAGE;

/** Runs the hooks that are added later, and every handler, in the request's language. */
export function speakToRequests(app: FastifyInstance, languages: Languages): void {
  const enter = (request: FastifyRequest, _reply: unknown, done: () => void): void =>
    languages.speak(languageOf(request, languages), done);
  app.addHook('onRequest', enter);
  // Again, because a body arrives in the connection's context, not the request's.
  app.addHook('preHandler', enter);
}
