import type { PurchasableKind } from '@houselights/contracts/paths';
import { useItemViewer, useTiles, type ItemPage } from '@houselights/features/catalogue';
import { useToggleReminder } from '@houselights/features/viewer';
import { DetailsScreen } from '@houselights/ui/browse';
import type { ReactNode } from 'react';
import { useLoaderData, useRevalidator } from 'react-router-dom';

export function DetailsView(): ReactNode {
  const { subject, related, contents } = useLoaderData<ItemPage<PurchasableKind>>();
  const tiles = useTiles(contents);
  const toggleReminder = useToggleReminder();
  return (
    <DetailsScreen
      {...useItemViewer(subject, related)}
      item={{ status: 'ready', data: subject }}
      related={related}
      contents={contents ? tiles : undefined}
      onToggleReminder={() => toggleReminder(subject)}
      onCountdownDone={useRevalidator().revalidate}
    />
  );
}
