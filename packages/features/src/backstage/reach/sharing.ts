import type { AnswerData } from '@houselights/contracts/answers';
import type { EmbedSettings } from '@houselights/contracts/embeds';
import { t } from '@houselights/contracts/i18n';
import type { EmbedOriginsValues } from '@houselights/contracts/schemas/embeds';
import { createAction } from '@reduxjs/toolkit';
import { put } from 'typed-redux-saga';
import type { FormBinding } from '../../runtime/forms';
import { resourcesChanged, useData, type Data } from '../../runtime/resources';
import { request } from '../../runtime/store';
import {
  announce,
  defineChanges,
  saveEdit,
  takeForm,
  takePress,
  useEditForm,
  useWorking,
  type Edit,
} from '../changes';

const SITES = '/api/embeds';
const commentsUrl = (id: string): string => `/api/studio/videos/${encodeURIComponent(id)}/comments`;

const sitesSaved = createAction<Edit<EmbedOriginsValues>>('sharing/sitesSaved');
const commentsSet = createAction<{ id: string; open: boolean }>('sharing/commentsSet');

function* saveSites(edit: Edit<EmbedOriginsValues>): Generator {
  yield* saveEdit('/api/admin/embeds', edit);
  yield* put(resourcesChanged(SITES));
  yield* announce(t('Saved.'));
}

function* setComments({ id, open }: { id: string; open: boolean }): Generator {
  yield* request({ method: 'PUT', url: commentsUrl(id), data: { open } });
  yield* announce();
}

const sharingFeature = defineChanges('itemSharing', function* () {
  yield* takeForm(sitesSaved, saveSites);
  yield* takePress(commentsSet, setComments, () => 'comments');
});

export function useEmbedSites(): Data<EmbedSettings> & FormBinding<EmbedOriginsValues> {
  return {
    ...useData<EmbedSettings>(SITES),
    ...useEditForm(sharingFeature, sitesSaved.type, sitesSaved),
  };
}

interface Sharing {
  sites: Data<EmbedSettings>;
  comments?: Data<{ open: boolean }> & { busy: boolean; onChange(open: boolean): void };
}

export function useItemSharing({ _id: id, kind }: { _id: string; kind: string }): Sharing {
  const [working, send] = useWorking(sharingFeature);
  const isVideo = kind === 'video';
  const comments = useData<AnswerData<'commentSetting'>>(isVideo ? commentsUrl(id) : null);
  return {
    sites: useData<EmbedSettings>(SITES),
    ...(isVideo && {
      comments: {
        ...comments,
        busy: working.includes('comments'),
        onChange: (open: boolean) => send(commentsSet({ id, open })),
      },
    }),
  };
}
