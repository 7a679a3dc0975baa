import { useWalletChoice } from '@houselights/features/externalWallet';
import { ExternalWalletModal, type ExternalWalletModalProps } from '@houselights/ui/wallet';
import type { ReactNode } from 'react';

export default function ExternalWallet(props: ExternalWalletModalProps): ReactNode {
  return <ExternalWalletModal {...props} onChoose={useWalletChoice()} />;
}
