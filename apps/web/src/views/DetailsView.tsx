import type { PurchasableKind } from '@houselights/contracts/paths';
import {
  useContents,
  useItemViewer,
  useOwnHolds,
  type ItemPage,
} from '@houselights/features/catalogue';
import { useToggleReminder } from '@houselights/features/viewer';
import { DetailsScreen } from '@houselights/ui/browse';
import type { ReactNode } from 'react';
import { useLoaderData, useRevalidator } from 'react-router-dom';
import { useReadyToPlay } from '../shell/useReadyToPlay';

export function DetailsView(): ReactNode {
  const { subject, related, contents } = useLoaderData<ItemPage<PurchasableKind>>();
  const toggleReminder = useToggleReminder();
  const viewing = useItemViewer(subject, related);
  const { item, tiles } = useContents(subject, contents, viewing.viewer?.owned);
  useReadyToPlay(subject, viewing.viewer);
  return (
    <DetailsScreen
      {...viewing}
      item={{ status: 'ready', data: useOwnHolds(item) }}
      related={related}
      contents={contents ? tiles : undefined}
      onToggleReminder={() => toggleReminder(subject)}
      onCountdownDone={useRevalidator().revalidate}
    />
  );
}
