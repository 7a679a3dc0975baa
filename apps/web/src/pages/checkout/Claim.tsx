import { useClaim } from '@houselights/features/gifts';
import { ClaimScreen } from '@houselights/ui/tickets';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { ForGuests } from '../../views/ForGuests';

export default function ClaimPage(): ReactNode {
  return <ClaimScreen {...useClaim(useParams().token ?? '')} extra={<ForGuests />} />;
}
