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
import {
  useActForm,
  useActs,
  useData,
  useFigures,
  usePaged,
  type Data,
  type Figures,
} from '../backstage';
import type { FormBinding } from '../../runtime/forms';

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
  const url = '/api/admin/applications';
  return {
    records: usePaged<AnswerRow<'applicationPage'>>(url),
    decision: useActForm('decision', ({ id, approve, ...data }) => ({
      call: { method: 'POST', url: `${url}/${id}/${approve ? 'approve' : 'decline'}`, data },
      done: `${approve ? 'Approved' : 'Declined'}. The applicant is told by mail.`,
    })),
  };
}

export function useReports(): Queue<Report> & {
  onTakeDown(id: string): void;
  onDismiss(id: string): void;
} {
  const url = '/api/admin/reports';
  const { working, run } = useActs();
  return {
    records: usePaged<AnswerRow<'reportPage'>>(url),
    working,
    onTakeDown: (id) =>
      run(id, { call: { method: 'POST', url: `${url}/${id}/take-down` }, done: 'Taken down.' }),
    onDismiss: (id) =>
      run(id, {
        call: { method: 'POST', url: `${url}/${id}/dismiss` },
        done: 'The report is dismissed.',
      }),
  };
}

export function usePeople(): Queue<Person> & { onSuspend(id: string, suspended: boolean): void } {
  const url = '/api/admin/users';
  const { working, run } = useActs();
  return {
    records: usePaged<AnswerRow<'personPage'>>(url),
    working,
    onSuspend: (id, suspended) =>
      run(id, {
        call: { method: suspended ? 'PUT' : 'DELETE', url: `${url}/${id}/suspension` },
        done: suspended ? 'Suspended.' : 'They can log in again.',
      }),
  };
}

export function useFailedJobs(): Queue<FailedJob> & { onRunAgain(id: string): void } {
  const url = '/api/admin/jobs';
  const { working, run } = useActs();
  return {
    records: usePaged<AnswerRow<'failedJobPage'>>(url),
    working,
    onRunAgain: (id) =>
      run(id, { call: { method: 'POST', url: `${url}/${id}/retry` }, done: 'Queued again.' }),
  };
}

export const useAuditLog = (): { records: Paged<AuditEntry> } => ({
  records: usePaged<AnswerRow<'auditPage'>>('/api/admin/audit'),
});
