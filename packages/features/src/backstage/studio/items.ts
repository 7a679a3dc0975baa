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
import {
  fileCall,
  useActForm,
  useActs,
  useData,
  useEditForm,
  useFollowing,
  useKeptEditForm,
  usePaged,
  type Data,
} from '../backstage';
import type { FormBinding } from '../../runtime/forms';
import { addressOf } from '../../runtime/http';

/** Where the shared editors are shown: the first segment of their pages and of their lists' calls. */
export type Area = 'studio' | 'admin';

const MOVED: Record<ItemMove, string> = {
  publish: 'Published.',
  unpublish: 'Unpublished.',
  takeDown: 'Taken down.',
};

const itemUrl = (id: string): string => `/api/studio/items/${id}`;
const isTranscoding = ({ processing }: ItemSummary): boolean =>
  processing?.status === 'waiting' || processing?.status === 'playable';

export const useItemSearch = (kind: ItemKind | null): Paged<ItemSummary> =>
  usePaged<AnswerRow<'itemSummaryPage'>>(kind && '/api/admin/items', { kind });

export function useItemList(
  area: Area,
  kind: ItemKind,
): { items: Paged<ItemSummary>; create: FormBinding<{ title: string }> } {
  const url = `/api/${area}/items`;
  const items = usePaged<AnswerRow<'itemSummaryPage'>>(url, { kind });
  useFollowing(
    items.list.status === 'ready' && items.list.data.data.some(isTranscoding)
      ? items.address
      : null,
  );
  const create = useActForm('draft', (values: { title: string }) => ({
    call: { method: 'POST', url, data: { ...values, kind } },
    goTo: `/${area}/edit/:id`,
  }));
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

export function useItemEditor(area: Area, id: string): ItemEditing {
  const url = itemUrl(encodeURIComponent(id));
  const loaded = useData<AnswerData<'editableItem'>>(url);
  const item = loaded.value.status === 'ready' ? loaded.value.data : null;
  useFollowing(item && isTranscoding(item) ? url : null);
  const { working, run } = useActs();
  const track = (language: string): string =>
    `/api/videos/${id}/captions/${encodeURIComponent(language)}`;

  return {
    ...loaded,
    working,
    candidates: useItemSearch(item?.kind === 'channel' && area === 'admin' ? 'video' : null),
    details: useKeptEditForm('details', id, (data: ItemValues) => ({
      call: { method: 'PUT', url, data },
      done: 'Saved.',
    })),
    picture: useActForm('picture', ({ slot, file }) => ({
      call: fileCall('PUT', `${url}/pictures/${slot}`, file),
    })),
    gallery: useActForm('gallery', ({ caption, file }) => ({
      call: fileCall('POST', addressOf({ url: `${url}/gallery`, params: { caption } }), file),
    })),
    recaption: useEditForm('recaption', ({ id: imageId, caption }) => ({
      call: { method: 'PUT', url: `${url}/gallery/${imageId}`, data: { caption } },
    })),
    captions: useActForm('captions', ({ language, file }) => ({
      call: fileCall('PUT', track(language), file),
    })),
    preview: useActForm('preview', (data: PreviewValues) => ({
      call: { method: 'PUT', url: `${url}/preview`, data },
      done: 'The new preview is being cut.',
    })),
    stock: useKeptEditForm('stock', id, (data: { stock: string }) => ({
      call: { method: 'PUT', url: `${url}/stock`, data },
      done: 'Stock saved.',
    })),
    onMove(move) {
      const deferred = item?.processing?.status === 'waiting';
      run('standing', {
        call: { method: 'POST', url: `${url}/standing`, data: { move } },
        ...(!deferred && {
          done: item?.deleted && move === 'publish' ? 'Its buyers have it again.' : MOVED[move],
        }),
      });
    },
    onDelete: () =>
      run('delete', {
        call: { method: 'DELETE', url },
        done: 'Deleted.',
        goTo: `/${area}/catalogue/${item?.kind}`,
      }),
    onRefundAll: () =>
      run('refunds', {
        call: { method: 'POST', url: `/api/admin/items/${id}/refunds` },
        money: 'The refund',
        done: 'Every buyer is refunded.',
      }),
    onRemovePicture: (imageId) =>
      run(imageId, { call: { method: 'DELETE', url: `${url}/gallery/${imageId}` } }),
    onRemoveCaptions: (language) =>
      run(language, { call: { method: 'DELETE', url: track(language) } }),
    onToggleVideo: (videoId, included) =>
      run(videoId, {
        call: {
          method: included ? 'PUT' : 'DELETE',
          url: `/api/admin/channels/${id}/videos/${videoId}`,
        },
      }),
  };
}
