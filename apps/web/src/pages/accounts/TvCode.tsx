import { usePairingCode } from '@houselights/features/pairing';
import { TvCodeScreen } from '@houselights/ui/accounts';
import type { ReactNode } from 'react';

export default function TvCodePage(): ReactNode {
  return <TvCodeScreen {...usePairingCode()} />;
}
