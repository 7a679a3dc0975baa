import { loadFavesTab, useFaves } from '@houselights/features/catalogue';
import { FavesScreen } from '@houselights/ui/browse';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';

export const load = loadFavesTab;

export default function FavesPage(): ReactNode {
  const { tab } = useLoaderData<typeof load>();
  return <FavesScreen tab={tab} {...useFaves(tab)} />;
}
