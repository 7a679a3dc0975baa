import { LANGUAGE_PARAMETER } from '@houselights/contracts/pages';
import { object, string } from 'yup';
import { route, type Route } from '../../platform/http';
import type { Languages } from '../../platform/languages';
import { pageLanguage } from './language';
import type { ServedWording } from './wordings';

export function wordsRoute(
  languages: Languages,
  wordingOf: (language: string) => ServedWording,
): Route {
  return route({
    method: 'GET',
    url: '/api/words',
    access: 'public',
    summary: 'The web app’s messages, compiled',
    answer: ['application/json'],
    note: 'The language is chosen as a page’s is. With `part`, only that part of the web app’s build.',
    query: object({
      [LANGUAGE_PARAMETER]: string().max(200),
      part: string().max(200),
      version: string().max(40),
    }),
    handler({ query, request, reply }) {
      const { language, vary } = pageLanguage(request, languages);
      const wording = wordingOf(language);
      const isFixed = query[LANGUAGE_PARAMETER] === language && query.version === wording.version;
      return reply
        .headers({
          vary,
          'cache-control': isFixed ? 'public, max-age=31536000, immutable' : 'no-cache',
        })
        .type('application/json')
        .send(JSON.stringify(wording.wordsOf(query.part)));
    },
  });
}
