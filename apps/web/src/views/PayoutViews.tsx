import {
  useMonthlyStatement,
  useSandboxAccount,
  useStripeAccount,
} from '@houselights/features/studio';
import { MonthlyStatement, SandboxAccount, StripeAccount } from '@houselights/ui/studio';
import type { ReactNode } from 'react';

export const MyPayoutsView = (): ReactNode => (
  <>
    <StripeAccount {...useStripeAccount()} />
    <MonthlyStatement {...useMonthlyStatement()} />
  </>
);

export const SandboxAccountView = (): ReactNode => <SandboxAccount {...useSandboxAccount()} />;
