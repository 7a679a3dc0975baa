import type { EditableItem } from '@houselights/contracts/studio';
import { useEmbedSites, useItemSharing, useMailings } from '@houselights/features/reach';
import { EmbedSites, ItemSharing, Mailings } from '@houselights/ui/reach';
import type { ReactNode } from 'react';

export const NewsletterView = (): ReactNode => <Mailings {...useMailings()} />;

export const EmbedSitesView = (): ReactNode => <EmbedSites {...useEmbedSites()} />;

export function SharingView({ item }: { item: EditableItem }): ReactNode {
  return (
    <ItemSharing {...useItemSharing(item)} item={item} published={item.standing === 'published'} />
  );
}
