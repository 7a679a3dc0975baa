import { EARLY_MINUTES, type HostedEvent } from '@houselights/contracts/live';
import { Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Notice } from '../../primitives';
import { ConfirmedButton } from '../EventActions/ConfirmedButton';

interface RehearsalProps {
  event: HostedEvent;
  /** A picture is on its way from this browser. */
  sending: boolean;
  onRehearse: (rehearsing: boolean) => void;
}

/** Says whether a picture is, or would be, a rehearsal, and offers the way on air. */
export function Rehearsal({
  event: { rehearsing, early, signal },
  sending,
  onRehearse,
}: RehearsalProps): ReactNode {
  const picture = signal !== null || sending;
  if (early && !(rehearsing && picture)) {
    return (
      <Notice title="Test as much as you like">
        Until {EARLY_MINUTES} minutes before the announced time, whatever you send is a rehearsal
        that nobody else sees.
      </Notice>
    );
  }
  if (!rehearsing) return null;
  const action = early ? (
    <ConfirmedButton
      size="small"
      variant="secondary"
      label="Go on air"
      icon={<Radio />}
      question="Start the show early?"
      consequence="It begins now for everyone, in place of its announced time, and your audience is told by mail. This cannot be undone."
      onConfirm={() => onRehearse(false)}
    />
  ) : (
    <Button
      size="small"
      variant={picture ? 'primary' : 'secondary'}
      onClick={() => onRehearse(false)}
    >
      {picture ? 'Go on air' : 'Leave rehearsal'}
    </Button>
  );
  return (
    <Notice title="Rehearsal" action={action}>
      Nobody else sees this, and none of it is kept.
    </Notice>
  );
}
