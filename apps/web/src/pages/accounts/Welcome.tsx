import { useResendConfirmation } from '@houselights/features/signIn';
import { WelcomeScreen } from '@houselights/ui/accounts';
import type { ReactNode } from 'react';

export default function WelcomePage(): ReactNode {
  return <WelcomeScreen {...useResendConfirmation()} />;
}
