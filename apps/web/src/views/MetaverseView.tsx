import type { MetaversePage } from '@houselights/features/catalogue';
import { useViewer } from '@houselights/features/viewer';
import { MetaverseScreen } from '@houselights/ui/browse';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';

export function MetaverseView(): ReactNode {
  const { venue, events, venues } = useLoaderData<MetaversePage>();
  const { viewerStates } = useViewer(venue ? [venue, ...events, ...venues] : []);
  return (
    <MetaverseScreen
      venue={{ status: 'ready', data: venue }}
      {...{ events, venues, viewerStates }}
    />
  );
}
