import { useForgotPassword } from '@houselights/features/signIn';
import { ForgotPasswordScreen } from '@houselights/ui/accounts';
import type { ReactNode } from 'react';

export default function ForgotPasswordPage(): ReactNode {
  return <ForgotPasswordScreen {...useForgotPassword()} />;
}
