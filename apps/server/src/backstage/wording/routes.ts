import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { languagesSchema, wordingSchema } from '@houselights/contracts/schemas/wording';
import { boolean, object, string } from 'yup';
import { describeAct } from '../../catalogue/audit';
import {
  editFields,
  refuse,
  route,
  searchQuery,
  validate,
  type ServerModule,
} from '../../platform/http';
import { SHIPPED_LANGUAGES } from '../../platform/languages';
import { offsetOf, type Platform } from '../../platform/platform';
import { allSources, findMessages, shippedWording } from './messages';
import { openWording } from './service';

const PATH = '/api/admin/languages';
const MOST_LOGGED = 140;

const inLanguage = object({ language: string().oneOf(SHIPPED_LANGUAGES).required() });

function shortened(text: string): string {
  const letters = [...text];
  return letters.length > MOST_LOGGED ? `${letters.slice(0, MOST_LOGGED).join('')}…` : text;
}

/** Which languages are on, and the operator's own words in each. */
export async function wordingModule(platform: Platform): Promise<ServerModule> {
  const { languages } = platform;
  const wording = await openWording(platform);
  return {
    name: 'console',
    routes: [
      route({
        method: 'GET',
        url: PATH,
        access: 'admin',
        summary: 'The languages that come with the site, and which are on',
        answer: answers.languageSettings,
        handler: () => ({ data: { ...languages.offered, shipped: [...SHIPPED_LANGUAGES] } }),
      }),
      route({
        method: 'PUT',
        url: PATH,
        access: 'admin',
        summary: 'Change the languages',
        answer: answers.done,
        note: 'Every process applies it at once.',
        body: languagesSchema(SHIPPED_LANGUAGES).shape(editFields),
        async handler({ body: { startedFrom, ...sent }, request }) {
          const offered = await wording.offer(sent, startedFrom);
          describeAct(request, { subject: `${offered.on.join(' ')} (${offered.default})` });
          return {};
        },
      }),
      route({
        method: 'GET',
        url: `${PATH}/:language/messages`,
        access: 'admin',
        summary: 'The site’s messages in one language',
        answer: answers.messagePage,
        note: '`search` looks in the English, the shipped wording and the operator’s. `reworded` keeps only the last kind.',
        params: inLanguage,
        query: searchQuery.shape({ reworded: boolean().default(false) }),
        handler({ params: { language }, query }) {
          const found = findMessages(
            language,
            languages.rewordingsOf(language),
            query.search,
          ).filter(({ text, shipped }) => !query.reworded || text !== shipped);
          const from = offsetOf(query);
          return { data: found.slice(from, from + query.limit), total: found.length };
        },
      }),
      route({
        method: 'PUT',
        url: `${PATH}/:language/messages/:key`,
        access: 'admin',
        summary: 'Reword a message',
        answer: answers.done,
        note: '`text` is ICU text with the English’s placeholders. Sending the shipped wording restores it.',
        params: inLanguage.shape({ key: string().required() }),
        body: object({ text: string().defined(), ...editFields }),
        async handler({ params: { language, key }, body: { text, startedFrom }, request }) {
          const source = allSources().get(key);
          if (!source) throw refuse.notFound(t('That message was not found.'));
          const shipped = shippedWording(source, language);
          validate(wordingSchema({ english: source.english, shipped }, language), { text });
          const { before, after } = await wording.reword(language, source, text, startedFrom);
          describeAct(request, {
            subject: `${language}: ${shortened(before)} → ${shortened(after)}`,
          });
          return {};
        },
      }),
    ],
  };
}
