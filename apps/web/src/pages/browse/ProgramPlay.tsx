import { itemLoader, type ItemPage } from '@houselights/features/catalogue';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';
import { withPlayer } from '../../shell/withPlayer';
import { ShowView } from '../../views/ShowView';

export const load = withPlayer(itemLoader('program'));

export default function ProgramPlay(): ReactNode {
  const page = useLoaderData<ItemPage<'program'>>();
  return <ShowView key={page.subject._id} {...page} />;
}
