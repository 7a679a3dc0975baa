import { loadStar, useItemViewer, useTiles } from '@houselights/features/catalogue';
import { StarScreen } from '@houselights/ui/browse';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';

export const load = loadStar;

export default function StarPage(): ReactNode {
  const { subject: star, tab, list, shows } = useLoaderData<typeof load>();
  return (
    <StarScreen
      {...useTiles(list)}
      {...useItemViewer(star, shows)}
      star={{ status: 'ready', data: star }}
      shows={shows}
      tab={tab}
      tabHref={(name) => (name === 'videos' ? `/${star.urlId}` : `/${star.urlId}/${name}`)}
    />
  );
}
