import { useUser } from '@houselights/features/session';
import {
  useConfirmation,
  useDestination,
  useLogin,
  useResendConfirmation,
} from '@houselights/features/signIn';
import { useFacebookLogin } from '@houselights/features/social';
import { ConfirmingScreen, LoginScreen } from '@houselights/ui/accounts';
import type { ReactNode } from 'react';
import { useParams, useSearchParams } from 'react-router-dom';

function Confirming({ token, email }: { token: string; email?: string }): ReactNode {
  const confirmation = useConfirmation(token);
  const { submission, onSubmit } = useResendConfirmation();
  return (
    <ConfirmingScreen
      confirmation={confirmation}
      email={email}
      resend={submission}
      onResend={onSubmit}
    />
  );
}

export default function LoginPage(): ReactNode {
  const { token, email } = useParams();
  const [query] = useSearchParams();
  const login = useLogin();
  const { onFacebook } = useFacebookLogin(!token);
  const destination = useDestination();
  const guest = useUser()?.guest;
  if (token) return <Confirming token={token} email={email} />;
  return (
    <LoginScreen
      {...login}
      onFacebook={onFacebook}
      destination={destination}
      guestEmail={guest?.email}
      errorCode={query.get('error-code')}
      accountDeleted={query.has('deleted')}
    />
  );
}
