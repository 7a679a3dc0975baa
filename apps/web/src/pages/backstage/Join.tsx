import { useOpenModal } from '@houselights/features/modals';
import { useApplication } from '@houselights/features/studio';
import { JoinStarsScreen } from '@houselights/ui/hosting';
import type { ReactNode } from 'react';

export default function JoinPage(): ReactNode {
  const openModal = useOpenModal();
  return (
    <JoinStarsScreen
      onLogIn={() => openModal({ kind: 'needAuth' })}
      {...useApplication()}
      studioHref="/studio/catalogue/video"
    />
  );
}
