import { useDestination, useMailLogin } from '@houselights/features/signIn';
import { MailLoginScreen } from '@houselights/ui/accounts';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';

export default function MailLoginPage(): ReactNode {
  return <MailLoginScreen {...useMailLogin(useSearchParams()[0])} destination={useDestination()} />;
}
