import type { AnswerData, AnswerRow } from '@houselights/contracts/answers';
import type {
  Application,
  AuditEntry,
  Books,
  DecisionValues,
  FailedJob,
  Overview,
  Person,
  Report,
} from '@houselights/contracts/console';
import type { Paged } from '@houselights/contracts/studio';
import { useData, useFigures, usePaged, type Data, type Figures } from '../backstage';
import { useWorking } from '../changes';
import { useForm, type FormBinding } from '../../runtime/forms';
import {
  APPLICATIONS,
  JOBS,
  REPORTS,
  runningEvents as events,
  runningFeature,
  USERS,
} from './runningSagas';

/** A list whose rows have buttons. `working` holds the ids of those that are busy. */
export interface Queue<T> {
  records: Paged<T>;
  working: string[];
}

export function useOverview(): Figures<Overview> & { books: Data<Books> } {
  return {
    ...useFigures<AnswerData<'overview'>>('/api/admin/overview'),
    books: useData<AnswerData<'books'>>('/api/admin/books'),
  };
}

export function useApplications(): {
  records: Paged<Application>;
  decision: FormBinding<DecisionValues & { id: string; approve: boolean }>;
} {
  return {
    records: usePaged<AnswerRow<'applicationPage'>>(APPLICATIONS),
    decision: useForm(runningFeature, events.applicationDecided.type, events.applicationDecided),
  };
}

export function useReports(): Queue<Report> & {
  onTakeDown(id: string): void;
  onDismiss(id: string): void;
} {
  const [working, send] = useWorking(runningFeature);
  return {
    records: usePaged<AnswerRow<'reportPage'>>(REPORTS),
    working,
    onTakeDown: (id) => send(events.reportUpheld(id)),
    onDismiss: (id) => send(events.reportDismissed(id)),
  };
}

export function usePeople(): Queue<Person> & { onSuspend(id: string, suspended: boolean): void } {
  const [working, send] = useWorking(runningFeature);
  return {
    records: usePaged<AnswerRow<'personPage'>>(USERS),
    working,
    onSuspend: (id, suspended) => send(events.suspensionToggled({ id, suspended })),
  };
}

export function useFailedJobs(): Queue<FailedJob> & { onRunAgain(id: string): void } {
  const [working, send] = useWorking(runningFeature);
  return {
    records: usePaged<AnswerRow<'failedJobPage'>>(JOBS),
    working,
    onRunAgain: (id) => send(events.jobRetryAsked(id)),
  };
}

export const useAuditLog = (): { records: Paged<AuditEntry> } => ({
  records: usePaged<AnswerRow<'auditPage'>>('/api/admin/audit'),
});
