import { ITEM_KINDS } from '@houselights/contracts/studio';
import { useItemEditor, useItemList, useItemOffers, type Area } from '@houselights/features/studio';
import { useLineUp } from '@houselights/features/lineUps';
import { useUser } from '@houselights/features/session';
import { useUploads } from '@houselights/features/uploads';
import { ItemEditor, ItemList, LineUp, Offers, Uploader } from '@houselights/ui/studio';
import type { ReactNode } from 'react';
import { SharingView } from './ReachViews';

export function CatalogueView({ area, id }: { area: Area; id: string }): ReactNode {
  const kind = ITEM_KINDS.find((known) => known === id) ?? 'video';
  return (
    <ItemList
      {...useItemList(area, kind)}
      area={area}
      kind={kind}
      uploader={<Uploader {...useUploads()} />}
    />
  );
}

const LineUpPart = ({ id }: { id: string }): ReactNode => <LineUp {...useLineUp(id)} />;

export const LineUpView = ({ id }: { id: string }): ReactNode => <LineUp {...useLineUp(id)} page />;

export function EditorView({ area, id }: { area: Area; id: string }): ReactNode {
  const user = useUser();
  const contentOnly = area === 'admin' && user?.role !== 'admin';
  return (
    <ItemEditor
      lineUp={<LineUpPart id={id} />}
      {...useItemEditor(area, id)}
      {...(contentOnly && { contentOnly, onRefundAll: undefined })}
      area={area}
      sharing={(item) => <SharingView item={item} />}
    />
  );
}

export function OffersView({ area, id }: { area: Area; id: string }): ReactNode {
  return <Offers {...useItemOffers(id)} area={area} />;
}
