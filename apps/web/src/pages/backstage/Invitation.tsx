import { useInvitation } from '@houselights/features/lineUps';
import { InvitationScreen } from '@houselights/ui/studio';
import type { ReactNode } from 'react';

export default function InvitationPage(): ReactNode {
  return <InvitationScreen {...useInvitation()} />;
}
