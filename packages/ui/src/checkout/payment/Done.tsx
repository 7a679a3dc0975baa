import { Check } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { EmptyState, Page, type EmptyStateProps } from '../../primitives';

/** The page that follows a payment. It takes the focus, since the button that had it is gone. */
export function Done({ after, ...props }: EmptyStateProps & { after?: ReactNode }): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => root.current?.focus(), []);
  return (
    <Page width="prose">
      <div ref={root} tabIndex={-1}>
        <EmptyState level={1} icon={<Check />} {...props} />
      </div>
      {after}
    </Page>
  );
}
