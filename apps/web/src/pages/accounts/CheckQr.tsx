import { usePairingApproval } from '@houselights/features/pairing';
import { CheckQrScreen } from '@houselights/ui/accounts';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';

export default function CheckQrPage(): ReactNode {
  const [query] = useSearchParams();
  return <CheckQrScreen {...usePairingApproval()} code={query.get('code')} />;
}
