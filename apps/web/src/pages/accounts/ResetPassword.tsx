import { useResetPassword } from '@houselights/features/signIn';
import { ResetPasswordScreen } from '@houselights/ui/accounts';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router-dom';

export default function ResetPasswordPage(): ReactNode {
  const { email, token = '' } = useParams();
  const form = useResetPassword(token);
  return token ? (
    <ResetPasswordScreen {...form} email={email} />
  ) : (
    <Navigate to="/forgot-password" replace />
  );
}
