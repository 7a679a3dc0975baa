import { loadHome } from '@houselights/features/home';
import { useUser } from '@houselights/features/session';
import { useViewer } from '@houselights/features/viewer';
import { HomeScreen } from '@houselights/ui/catalogue';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';

export const load = loadHome;

export default function HomePage(): ReactNode {
  const { home } = useLoaderData<typeof load>();
  const viewer = useViewer([...home.hero, ...home.shelves.flatMap((shelf) => shelf.items)]);
  const isAdmin = useUser()?.role === 'admin';
  return <HomeScreen isAdmin={isAdmin} home={{ status: 'ready', data: home }} {...viewer} />;
}
