import type { Answer } from '@houselights/contracts/answers';
import type { ItemKind } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import type { PreviewValues } from '@houselights/contracts/schemas/studio';
import type {
  EditableItem,
  ItemMove,
  ItemValues,
  PictureSlot,
} from '@houselights/contracts/studio';
import { createAction, type ActionCreatorWithPayload } from '@reduxjs/toolkit';
import { put, select, type SagaGenerator } from 'typed-redux-saga';
import { draftDropped } from '../../accounts/drafts';
import { moveMoney } from '../../money/attempts';
import { addressOf } from '../../runtime/http';
import { resourcesFeature } from '../../runtime/resources';
import { request } from '../../runtime/store';
import {
  announce,
  defineChanges,
  fileCall,
  goOnAfter,
  saveEdit,
  takeForm,
  takePress,
  type Edit,
} from '../changes';

/** Where the shared editors are shown: the first segment of their pages and of their lists' calls. */
export type Area = 'studio' | 'admin';

/** Something that happened in the editor of the item `id`. */
const itemEvent = <More = unknown>(name: string): ActionCreatorWithPayload<{ id: string } & More> =>
  createAction(`items/${name}`) as ActionCreatorWithPayload<{ id: string } & More>;

export const itemEvents = {
  titleSubmitted: createAction<{ area: Area; kind: ItemKind; title: string }>(
    'items/titleSubmitted',
  ),
  detailsSubmitted: itemEvent<Edit<ItemValues>>('detailsSubmitted'),
  stockSubmitted: itemEvent<Edit<{ stock: string }>>('stockSubmitted'),
  publishAsked: itemEvent('publishAsked'),
  unpublishAsked: itemEvent('unpublishAsked'),
  takeDownAsked: itemEvent('takeDownAsked'),
  deletionAsked: itemEvent<{ area: Area }>('deletionAsked'),
  refundsAsked: itemEvent('refundsAsked'),
  pictureChosen: itemEvent<{ slot: PictureSlot; file: File }>('pictureChosen'),
  galleryPictureChosen: itemEvent<{ caption: string; file: File }>('galleryPictureChosen'),
  galleryCaptionSubmitted:
    itemEvent<Edit<{ id: string; caption: string }>>('galleryCaptionSubmitted'),
  galleryRemovalAsked: itemEvent<{ imageId: string }>('galleryRemovalAsked'),
  captionsChosen: itemEvent<{ language: string; file: File }>('captionsChosen'),
  captionsRemovalAsked: itemEvent<{ language: string }>('captionsRemovalAsked'),
  previewSubmitted: itemEvent<PreviewValues>('previewSubmitted'),
  channelVideoToggled: itemEvent<{ videoId: string; included: boolean }>('channelVideoToggled'),
};

type Of<Name extends keyof typeof itemEvents> = ReturnType<(typeof itemEvents)[Name]>['payload'];

export const itemUrl = (id: string): string => `/api/studio/items/${encodeURIComponent(id)}`;
export const draftName = (form: 'details' | 'stock', id: string): string => `${form} ${id}`;
const trackUrl = (id: string, language: string): string =>
  `/api/videos/${id}/captions/${encodeURIComponent(language)}`;

/** The item as its editor shows it. */
function* shownItem(id: string): SagaGenerator<EditableItem | undefined> {
  const loadable = (yield* select(resourcesFeature.select))[itemUrl(id)]?.loadable;
  return loadable?.status === 'ready' ? (loadable.data as Answer<'editableItem'>).data : undefined;
}

const createItem = ({ area, ...data }: Of<'titleSubmitted'>): Generator =>
  goOnAfter(function* () {
    const url = `/api/${area}/items`;
    const created = yield* request<Answer<'created'>>({ method: 'POST', url, data });
    return `/${area}/edit/${created.data._id}`;
  });

function* saveDetails({ id, ...edit }: Of<'detailsSubmitted'>): Generator {
  yield* saveEdit(itemUrl(id), edit);
  yield* put(draftDropped(draftName('details', id)));
  yield* announce(t('Saved.'));
}

function* saveStock({ id, ...edit }: Of<'stockSubmitted'>): Generator {
  yield* saveEdit(`${itemUrl(id)}/stock`, edit);
  yield* put(draftDropped(draftName('stock', id)));
  yield* announce(t('Stock saved.'));
}

function* moveItem(id: string, move: ItemMove, message: string | undefined): Generator {
  yield* request({ method: 'POST', url: `${itemUrl(id)}/standing`, data: { move } });
  yield* announce(message);
}

function* publish({ id }: Of<'publishAsked'>): Generator {
  const item = yield* shownItem(id);
  const message = item?.deleted ? t('Its buyers have it again.') : t('Published.');
  // A video goes out only once it is playable, so it is too early to say so.
  yield* moveItem(id, 'publish', item?.processing?.status === 'waiting' ? undefined : message);
}

const unpublish = ({ id }: Of<'unpublishAsked'>): Generator =>
  moveItem(id, 'unpublish', t('Unpublished.'));

const takeDown = ({ id }: Of<'takeDownAsked'>): Generator =>
  moveItem(id, 'takeDown', t('Taken down.'));

const deleteItem = ({ id, area }: Of<'deletionAsked'>): Generator =>
  goOnAfter(function* () {
    const kind = (yield* shownItem(id))?.kind;
    yield* request({ method: 'DELETE', url: itemUrl(id) });
    return `/${area}/catalogue/${kind}`;
  }, t('Deleted.'));

function* refundBuyers({ id }: Of<'refundsAsked'>): Generator {
  yield* moveMoney(t('The refund'), { method: 'POST', url: `/api/admin/items/${id}/refunds` });
  yield* announce(t('The refunds are on their way.'));
}

function* setPicture({ id, slot, file }: Of<'pictureChosen'>): Generator {
  yield* request(fileCall('PUT', `${itemUrl(id)}/pictures/${slot}`, file));
  yield* announce();
}

function* addToGallery({ id, caption, file }: Of<'galleryPictureChosen'>): Generator {
  const url = addressOf({ url: `${itemUrl(id)}/gallery`, params: { caption } });
  yield* request(fileCall('POST', url, file));
  yield* announce();
}

function* recaption({ id, values, startedFrom }: Of<'galleryCaptionSubmitted'>): Generator {
  const { id: imageId, caption } = values;
  yield* saveEdit(`${itemUrl(id)}/gallery/${imageId}`, { values: { caption }, startedFrom });
  yield* announce();
}

function* removeFromGallery({ id, imageId }: Of<'galleryRemovalAsked'>): Generator {
  yield* request({ method: 'DELETE', url: `${itemUrl(id)}/gallery/${imageId}` });
  yield* announce();
}

function* setCaptions({ id, language, file }: Of<'captionsChosen'>): Generator {
  yield* request(fileCall('PUT', trackUrl(id, language), file));
  yield* announce();
}

function* removeCaptions({ id, language }: Of<'captionsRemovalAsked'>): Generator {
  yield* request({ method: 'DELETE', url: trackUrl(id, language) });
  yield* announce();
}

function* cutPreview({ id, ...data }: Of<'previewSubmitted'>): Generator {
  yield* request({ method: 'PUT', url: `${itemUrl(id)}/preview`, data });
  yield* announce(t('The new preview is being cut.'));
}

function* setChannelVideo({ id, videoId, included }: Of<'channelVideoToggled'>): Generator {
  const url = `/api/admin/channels/${id}/videos/${videoId}`;
  yield* request({ method: included ? 'PUT' : 'DELETE', url });
  yield* announce();
}

export const itemsFeature = defineChanges('items', function* () {
  yield* takeForm(itemEvents.titleSubmitted, createItem);
  yield* takeForm(itemEvents.detailsSubmitted, saveDetails);
  yield* takeForm(itemEvents.stockSubmitted, saveStock);
  yield* takePress(itemEvents.publishAsked, publish, () => 'standing');
  yield* takePress(itemEvents.unpublishAsked, unpublish, () => 'standing');
  yield* takePress(itemEvents.takeDownAsked, takeDown, () => 'standing');
  yield* takePress(itemEvents.deletionAsked, deleteItem, () => 'delete');
  yield* takePress(itemEvents.refundsAsked, refundBuyers, () => 'refunds');
  yield* takeForm(itemEvents.pictureChosen, setPicture);
  yield* takeForm(itemEvents.galleryPictureChosen, addToGallery);
  yield* takeForm(itemEvents.galleryCaptionSubmitted, recaption);
  yield* takePress(itemEvents.galleryRemovalAsked, removeFromGallery, ({ imageId }) => imageId);
  yield* takeForm(itemEvents.captionsChosen, setCaptions);
  yield* takePress(itemEvents.captionsRemovalAsked, removeCaptions, ({ language }) => language);
  yield* takeForm(itemEvents.previewSubmitted, cutPreview);
  yield* takePress(itemEvents.channelVideoToggled, setChannelVideo, ({ videoId }) => videoId);
});
