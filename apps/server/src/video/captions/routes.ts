import { answers, type Answer } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { isStaff } from '@houselights/contracts/staff';
import { object, string } from 'yup';
import { findVisibleItem, manages, mayWatch } from '../../catalogue/entitlements';
import { idField, refuse, route, type Caller, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { canonicalLanguage, readCaptions, setCaptions } from './service';
import { toWebVtt } from './toWebVtt';

const MAX_FILE_BYTES = 2 * 1024 * 1024;
const url = '/api/videos/:id/captions/:language';
const params = object({ id: idField(), language: string().max(35).required() });

export function captionsModule({ db, events, now }: Platform): ServerModule {
  async function change(
    caller: Caller,
    id: string,
    tag: string,
    file: Buffer | null,
  ): Promise<Answer<'caption'>> {
    const item = await findVisibleItem(db, caller, id, ['video']);
    if (!manages(caller, item) && !isStaff(caller, 'editor'))
      throw refuse.forbidden(t('Only its owner can change a video’s captions.'));
    const language = canonicalLanguage(tag);
    const vtt = file && toWebVtt(file, language);
    await db.transaction(async (tx) => {
      await setCaptions(tx, id, language, vtt);
      await events.emit(tx, 'publicContentChanged', undefined);
    });
    return { data: { language } };
  }

  return {
    name: 'captions',
    routes: [
      route({
        method: 'PUT',
        url,
        params,
        access: 'user',
        summary: 'Set your video’s captions from an SRT or WebVTT file, sent as the raw body',
        answer: answers.caption,
        rawBody: { maxBytes: MAX_FILE_BYTES },
        handler: ({ caller, params: { id, language }, request: { body } }) =>
          change(caller, id, language, Buffer.isBuffer(body) ? body : Buffer.alloc(0)),
      }),
      route({
        method: 'DELETE',
        url,
        params,
        access: 'user',
        summary: 'Remove your video’s captions in one language',
        answer: answers.caption,
        handler: ({ caller, params: { id, language } }) => change(caller, id, language, null),
      }),
      route({
        method: 'GET',
        url,
        params,
        access: 'optional',
        summary: 'A video’s captions: for anyone if it is free, else for those who may watch it',
        answer: ['text/vtt'],
        async handler({ caller, params: { id, language }, reply }) {
          const item = await findVisibleItem(db, caller, id, ['video']);
          if (item.access !== 'free') {
            if (!caller) throw refuse.signedOut();
            if (!(await mayWatch(db, caller, item, now())))
              throw refuse.forbidden(t('These captions are for those who may watch the video.'));
          }
          const vtt = await readCaptions(db, id, canonicalLanguage(language));
          return reply.type('text/vtt; charset=utf-8').send(vtt);
        },
      }),
    ],
  };
}
