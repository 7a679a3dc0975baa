import { t } from '@houselights/contracts/i18n';
import type { SagaGenerator } from 'typed-redux-saga';
import { currentUser } from '../../accounts/session';
import { service } from '../../runtime/store';

/** A call that moves money, as it is remembered until its outcome is known. */
export interface Attempt {
  key: string;
  /** Names it at the start of a sentence, such as "Your payment for Blue Room". */
  what: string;
}

/** Where the first release kept a tab's unanswered calls. */
const TAB_KEYS = {
  unansweredPayment: () => t('Your payment'),
  unansweredWithdrawal: () => t('Your withdrawal'),
};

const hasKey = (value: unknown): value is { key: string } =>
  typeof value === 'object' && value !== null && 'key' in value && typeof value.key === 'string';
const areAttempts = (value: unknown): value is Attempt[] =>
  Array.isArray(value) && value.every((one) => hasKey(one) && 'what' in one);

export interface Unanswered {
  all(): Attempt[];
  add(attempt: Attempt): void;
  remove(attempt: Attempt): void;
}

/** The user's own list. It is in local storage, so that it outlasts the tab. */
export function* unanswered(): SagaGenerator<Unanswered> {
  const [local, tab] = [yield* service('local'), yield* service('tabStorage')];
  const name = `unanswered:${(yield* currentUser())?.id}`;
  const all = (): Attempt[] => local.read(name, areAttempts) ?? [];
  const without = ({ key }: Attempt): Attempt[] => all().filter((one) => one.key !== key);
  const add = (attempt: Attempt): void => local.write(name, [...without(attempt), attempt]);
  for (const [tabKey, what] of Object.entries(TAB_KEYS)) {
    const kept = tab.read(tabKey, hasKey);
    if (kept) add({ key: kept.key, what: what() });
    tab.remove(tabKey);
  }
  return {
    all,
    add,
    remove(attempt) {
      const rest = without(attempt);
      if (rest.length > 0) local.write(name, rest);
      else local.remove(name);
    },
  };
}
