import type { DecisionValues } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { createAction } from '@reduxjs/toolkit';
import { request } from '../../runtime/store';
import { announce, defineChanges, takeForm, takePress } from '../changes';

export const APPLICATIONS = '/api/admin/applications';
export const REPORTS = '/api/admin/reports';
export const USERS = '/api/admin/users';
export const JOBS = '/api/admin/jobs';

type Decision = DecisionValues & { id: string; approve: boolean };
interface Suspension {
  id: string;
  suspended: boolean;
}

export const runningEvents = {
  applicationDecided: createAction<Decision>('console/applicationDecided'),
  reportUpheld: createAction<string>('console/reportUpheld'),
  reportDismissed: createAction<string>('console/reportDismissed'),
  suspensionToggled: createAction<Suspension>('console/suspensionToggled'),
  jobRetryAsked: createAction<string>('console/jobRetryAsked'),
};

function* decideApplication({ id, approve, ...data }: Decision): Generator {
  const url = `${APPLICATIONS}/${id}/${approve ? 'approve' : 'decline'}`;
  yield* request({ method: 'POST', url, data });
  yield* announce(
    approve
      ? t('Approved. The applicant is told by mail.')
      : t('Declined. The applicant is told by mail.'),
  );
}

function* takeDownReported(id: string): Generator {
  yield* request({ method: 'POST', url: `${REPORTS}/${id}/take-down` });
  yield* announce(t('Taken down.'));
}

function* dismissReport(id: string): Generator {
  yield* request({ method: 'POST', url: `${REPORTS}/${id}/dismiss` });
  yield* announce(t('The report is dismissed.'));
}

function* setSuspension({ id, suspended }: Suspension): Generator {
  yield* request({ method: suspended ? 'PUT' : 'DELETE', url: `${USERS}/${id}/suspension` });
  yield* announce(suspended ? t('Suspended.') : t('They can log in again.'));
}

function* retryJob(id: string): Generator {
  yield* request({ method: 'POST', url: `${JOBS}/${id}/retry` });
  yield* announce(t('Queued again.'));
}

export const runningFeature = defineChanges('consoleRunning', function* () {
  yield* takeForm(runningEvents.applicationDecided, decideApplication);
  yield* takePress(runningEvents.reportUpheld, takeDownReported, (id) => id);
  yield* takePress(runningEvents.reportDismissed, dismissReport, (id) => id);
  yield* takePress(runningEvents.suspensionToggled, setSuspension, ({ id }) => id);
  yield* takePress(runningEvents.jobRetryAsked, retryJob, (id) => id);
});
