import type { PurchasableKind } from '@houselights/contracts/paths';
import {
  useItemViewer,
  useOwnHolds,
  useTiles,
  type ItemPage,
} from '@houselights/features/catalogue';
import { useToggleReminder } from '@houselights/features/viewer';
import { DetailsScreen } from '@houselights/ui/browse';
import type { ReactNode } from 'react';
import { useLoaderData, useRevalidator } from 'react-router-dom';
import { useReadyToPlay } from '../shell/useReadyToPlay';

export function DetailsView(): ReactNode {
  const { subject, related, contents } = useLoaderData<ItemPage<PurchasableKind>>();
  const tiles = useTiles(contents);
  const toggleReminder = useToggleReminder();
  const viewing = useItemViewer(subject, related);
  useReadyToPlay(subject, viewing.viewer);
  return (
    <DetailsScreen
      {...viewing}
      item={{ status: 'ready', data: useOwnHolds(subject) }}
      related={related}
      contents={contents ? tiles : undefined}
      onToggleReminder={() => toggleReminder(subject)}
      onCountdownDone={useRevalidator().revalidate}
    />
  );
}
