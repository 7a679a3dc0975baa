import { loadJoin } from '@houselights/features/catalogue';
import { useOpenModal } from '@houselights/features/modals';
import { useApplication } from '@houselights/features/studio';
import { JoinStarsScreen } from '@houselights/ui/hosting';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';

export const load = loadJoin;

export default function JoinPage(): ReactNode {
  const openModal = useOpenModal();
  return (
    <JoinStarsScreen
      onLogIn={() => openModal({ kind: 'needAuth' })}
      {...useApplication()}
      movedStar={useLoaderData<typeof load>().movedStar}
      studioHref="/studio/catalogue/video"
    />
  );
}
