import { useTiles, type List } from '@houselights/features/catalogue';
import { ListScreen, type ListScreenProps } from '@houselights/ui/browse';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';

export function ListView(): ReactNode {
  const { kind, list } = useLoaderData<{ kind: ListScreenProps['kind']; list: List }>();
  return <ListScreen kind={kind} {...useTiles(list)} />;
}
