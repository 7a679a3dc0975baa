import type { RefusalReason, Submission } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';

const fieldOf = (value: unknown, name: string): unknown =>
  typeof value === 'object' && value !== null
    ? (value as Record<string, unknown>)[name]
    : undefined;

const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined;

function messageOf(status: number, body: unknown): string {
  if (status === 0) return t('The site cannot be reached. Check your connection and try again.');
  const given =
    textOf(fieldOf(body, 'error')) ??
    textOf(fieldOf(fieldOf(body, 'data'), 'error')) ??
    textOf(fieldOf(body, 'errorMessage')) ??
    textOf(fieldOf(body, 'message'));
  // Of the 5xx answers only a 503 is the server's own account of what is off.
  if (status >= 500) return (status === 503 && given) || t('Oops, some server error occurs');
  return given ?? t('Oops, some error occurs');
}

/** A call that was refused, or with status 0 never answered. Its message is fit to show. */
export class CallFailed extends Error {
  override name = 'CallFailed';
  readonly errorCode: number | undefined;
  /** What to branch on, where the server gives one. */
  readonly reason: RefusalReason | undefined;
  readonly canBeRefreshed: boolean;
  readonly fields: Record<string, string> | undefined;
  readonly current?: Record<string, unknown>;

  constructor(
    readonly status: number,
    readonly body: unknown,
  ) {
    super(messageOf(status, body));
    const details = fieldOf(fieldOf(body, 'data'), 'details') ?? fieldOf(body, 'details');
    const code = fieldOf(details, 'errorCode') ?? fieldOf(body, 'errorCode');
    this.errorCode = code == null ? undefined : Number(code);
    this.reason = fieldOf(details, 'reason') as RefusalReason | undefined;
    this.canBeRefreshed = fieldOf(details, 'canBeRefreshed') === true;
    this.fields = fieldOf(details, 'fields') as Record<string, string> | undefined;
    this.current = fieldOf(details, 'current') as Record<string, unknown> | undefined;
  }
}

/** A failed call as a form shows it. Any other error is a bug, and is thrown on. */
export function failureOf(error: unknown): Extract<Submission, { status: 'failed' }> {
  if (!(error instanceof CallFailed)) throw error;
  return {
    status: 'failed',
    message: error.message,
    ...(error.fields && { fields: error.fields }),
    ...(error.current && { current: error.current }),
  };
}

/** Whether the server may have done it even so. A 5xx that gives a reason is a refusal like any other. */
export const isInDoubt = (error: unknown): boolean =>
  error instanceof CallFailed && (error.status === 0 || error.status >= 500) && !error.reason;
