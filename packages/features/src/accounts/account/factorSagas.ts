import type { Answer } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import type { CodeProof } from '@houselights/contracts/signIn';
import { fork, put, take, takeLeading, type SagaGenerator } from 'typed-redux-saga';
import { submitForm } from '../../runtime/forms';
import { pageLeft } from '../../runtime/navigation';
import { resourcesChanged } from '../../runtime/resources';
import { userChanged } from '../session';
import { request } from '../../runtime/store';
import { enterCode, withCode } from '../twoFactor';
import {
  backupCodesAsked,
  DETAILS_URL,
  disableAsked,
  setUpAsked,
  stepReached,
  stepsLeft,
} from './slice';

const posting =
  <T>(url: string, data?: object) =>
  (proof: CodeProof): SagaGenerator<T> =>
    request<T>({ method: 'POST', url, data: { ...data, ...proof } });

function* factorChanged(has2FA: boolean, codes?: string[]): Generator {
  yield* put(userChanged({ has2FA }));
  yield* put(resourcesChanged(DETAILS_URL));
  if (codes) yield* put(stepReached({ name: 'backupCodes', codes }));
}

function* setUp({ payload: provider }: ReturnType<typeof setUpAsked>): Generator {
  const { reqId, authenticator } = yield* withCode(
    posting<Answer<'twoFactorSetup'>>('/auth/2fa/setup', { provider }),
  );
  yield* put(stepReached({ name: 'code', provider, authenticator }));
  const shown = yield* fork(() => take([stepsLeft, pageLeft]));
  try {
    const entered = yield* enterCode(
      reqId,
      posting<Answer<'twoFactorEnabled'>>('/auth/2fa/', { provider }),
      shown,
    );
    if (entered) yield* factorChanged(true, entered.answer.backupCodes);
  } catch (error) {
    yield* put(stepsLeft());
    throw error;
  }
}

function* disable(): Generator {
  yield* withCode(posting('/auth/2fa/disable/'));
  yield* factorChanged(false);
  return t('Two-factor authentication is off.');
}

function* replaceBackupCodes(): Generator {
  const { backupCodes } = yield* withCode(
    posting<Answer<'backupCodes'>>('/api/auth/2fa/backup-codes'),
  );
  yield* factorChanged(true, backupCodes);
}

export function* factorSaga(): Generator {
  yield* takeLeading(setUpAsked, (action) => submitForm('factor', () => setUp(action)));
  yield* takeLeading(disableAsked, () => submitForm('factor', disable));
  yield* takeLeading(backupCodesAsked, () => submitForm('factor', replaceBackupCodes));
}
