import { explorePath, loadExplore, useTiles } from '@houselights/features/catalogue';
import { ExploreScreen } from '@houselights/ui/browse';
import type { ReactNode } from 'react';
import { useLoaderData, useNavigate } from 'react-router-dom';

export const load = loadExplore;

export default function ExplorePage(): ReactNode {
  const { filter, list } = useLoaderData<typeof load>();
  const navigate = useNavigate();
  return (
    <ExploreScreen
      {...filter}
      {...useTiles(list)}
      onCategoryChange={(category) => navigate(explorePath({ ...filter, category }))}
      onSortChange={(sort) => navigate(explorePath({ ...filter, sort }))}
    />
  );
}
