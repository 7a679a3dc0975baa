import Alert from '@mui/material/Alert';
import AlertTitle from '@mui/material/AlertTitle';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';

const Lines = styled('div')({ display: 'grid', gap: 4, justifyItems: 'start' });

export interface NoticeProps {
  /** An `error` interrupts a screen reader; the others wait their turn. */
  tone?: 'info' | 'success' | 'warning' | 'error';
  /** A bold first line. */
  title?: string;
  /** The message. */
  children: ReactNode;
  /** A small Button or a Link, under the message. */
  action?: ReactNode;
}

/** Use it for a message that stays beside what it concerns, such as a refused form. */
export function Notice({ tone = 'info', title, children, action }: NoticeProps): ReactNode {
  return (
    <Alert severity={tone} role={tone === 'error' ? 'alert' : 'status'}>
      <Lines>
        {title && <AlertTitle component="strong">{title}</AlertTitle>}
        <div>{children}</div>
        {action}
      </Lines>
    </Alert>
  );
}
