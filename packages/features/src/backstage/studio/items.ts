import type { AnswerData, AnswerRow } from '@houselights/contracts/answers';
import type { ItemKind } from '@houselights/contracts/catalogue';
import type { PreviewValues } from '@houselights/contracts/schemas/studio';
import type {
  EditableItem,
  ItemMove,
  ItemSummary,
  ItemValues,
  Paged,
  PictureSlot,
} from '@houselights/contracts/studio';
import type { Action } from 'redux';
import { useDraft } from '../../accounts/drafts';
import { useData, useFollowing, usePaged, type Data } from '../backstage';
import { useEditForm, useWorking, type Edit } from '../changes';
import { useForm, type FormBinding } from '../../runtime/forms';
import { draftName, itemEvents as events, itemsFeature, itemUrl, type Area } from './itemSagas';

const isTranscoding = ({ processing }: ItemSummary): boolean =>
  processing?.status === 'waiting' || processing?.status === 'playable';

export const useItemSearch = (kind: ItemKind | null): Paged<ItemSummary> =>
  usePaged<AnswerRow<'itemSummaryPage'>>(kind && '/api/admin/items', { kind });

export function useItemList(
  area: Area,
  kind: ItemKind,
): { items: Paged<ItemSummary>; create: FormBinding<{ title: string }> } {
  const items = usePaged<AnswerRow<'itemSummaryPage'>>(`/api/${area}/items`, { kind });
  useFollowing(
    items.list.status === 'ready' && items.list.data.data.some(isTranscoding)
      ? items.address
      : null,
  );
  const create = useForm(itemsFeature, events.titleSubmitted.type, ({ title }: { title: string }) =>
    events.titleSubmitted({ area, kind, title }),
  );
  return { items, create };
}

interface ItemEditing extends Data<EditableItem> {
  working: string[];
  details: FormBinding<ItemValues>;
  picture: FormBinding<{ slot: PictureSlot; file: File }>;
  gallery: FormBinding<{ caption: string; file: File }>;
  recaption?: FormBinding<{ id: string; caption: string }>;
  captions: FormBinding<{ language: string; file: File }>;
  preview: FormBinding<PreviewValues>;
  stock: FormBinding<{ stock: string }>;
  candidates: Paged<ItemSummary>;
  onMove(move: ItemMove): void;
  onDelete(): void;
  onRefundAll?(): void;
  onRemovePicture(id: string): void;
  onRemoveCaptions(language: string): void;
  onToggleVideo(id: string, included: boolean): void;
}

type ItemEvent<Values> = { type: string } & ((payload: Values & { id: string }) => Action);

const useItemForm = <Values>(id: string, event: ItemEvent<Values>): FormBinding<Values> =>
  useForm(itemsFeature, event.type, (values: Values) => event({ ...values, id }));

const useItemEdit = <Values>(id: string, event: ItemEvent<Edit<Values>>): FormBinding<Values> =>
  useEditForm<Values>(itemsFeature, event.type, (edit) => event({ ...edit, id }));

export function useItemEditor(area: Area, id: string): ItemEditing {
  const url = itemUrl(id);
  const loaded = useData<AnswerData<'editableItem'>>(url);
  const item = loaded.value.status === 'ready' ? loaded.value.data : null;
  useFollowing(item && isTranscoding(item) ? url : null);
  const [working, send] = useWorking(itemsFeature);

  return {
    ...loaded,
    working,
    candidates: useItemSearch(item?.kind === 'channel' && area === 'admin' ? 'video' : null),
    details: {
      ...useItemEdit(id, events.detailsSubmitted),
      draft: useDraft(draftName('details', id)),
    },
    stock: { ...useItemEdit(id, events.stockSubmitted), draft: useDraft(draftName('stock', id)) },
    picture: useItemForm(id, events.pictureChosen),
    gallery: useItemForm(id, events.galleryPictureChosen),
    recaption: useItemEdit(id, events.galleryCaptionSubmitted),
    captions: useItemForm(id, events.captionsChosen),
    preview: useItemForm(id, events.previewSubmitted),
    onMove: (move) => send(events[`${move}Asked`]({ id })),
    onDelete: () => send(events.deletionAsked({ id, area })),
    onRefundAll: () => send(events.refundsAsked({ id })),
    onRemovePicture: (imageId) => send(events.galleryRemovalAsked({ id, imageId })),
    onRemoveCaptions: (language) => send(events.captionsRemovalAsked({ id, language })),
    onToggleVideo: (videoId, included) =>
      send(events.channelVideoToggled({ id, videoId, included })),
  };
}
