import type { AnswerData, AnswerRow } from '@houselights/contracts/answers';
import type {
  CardTransfer,
  MonthlyStatement,
  MyPayouts,
  SandboxStanding,
} from '@houselights/contracts/payouts';
import type { Paged } from '@houselights/contracts/studio';
import { useState } from 'react';
import { useCountries } from '../../accounts/countries';
import { useForm, type FormBinding } from '../../runtime/forms';
import { addressOf } from '../../runtime/http';
import { useActs, useData, usePaged, type Data } from '../backstage';
import { useWorking } from '../changes';
import {
  payoutEvents as events,
  PAYOUTS,
  payoutsFeature,
  STATEMENT,
  type StripePage,
} from './payoutSagas';

interface StripeAccountPage extends Data<MyPayouts>, ReturnType<typeof useCountries> {
  transfers: Paged<CardTransfer>;
  setUp: FormBinding<{ country: string }>;
  working: string[];
  onOpen(page: StripePage): void;
}

export function useStripeAccount(): StripeAccountPage {
  const [working, send] = useWorking(payoutsFeature);
  return {
    ...useData<AnswerData<'myPayouts'>>(PAYOUTS),
    ...useCountries(),
    transfers: usePaged<AnswerRow<'cardTransferPage'>>('/api/studio/transfers'),
    setUp: useForm(payoutsFeature, events.countrySubmitted.type, events.countrySubmitted),
    working,
    onOpen: (page) => send(events.stripeAsked(page)),
  };
}

interface StatementPage extends Data<MonthlyStatement> {
  working: string[];
  onMonth(month: string): void;
  onSave(month: string): void;
}

export function useMonthlyStatement(): StatementPage {
  const [working, send] = useWorking(payoutsFeature);
  const [month, onMonth] = useState<string | null>(null);
  return {
    ...useData<AnswerData<'monthlyStatement'>>(addressOf({ url: STATEMENT, params: { month } })),
    working,
    onMonth,
    onSave: (shown) => send(events.statementAsked(shown)),
  };
}

export function useSandboxAccount(): {
  working: string[];
  onAnswer(standing: SandboxStanding): void;
} {
  const { working, run } = useActs();
  return {
    working,
    onAnswer: (standing) =>
      run(standing, {
        call: { method: 'POST', url: '/api/dev/sandbox-account', data: { standing } },
        goTo: '/studio/payouts',
      }),
  };
}
