import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmModal } from '../../modals/ConfirmModal/ConfirmModal';
import { Button, type ButtonProps } from '../../primitives';

interface ConfirmButtonProps extends Pick<ButtonProps, 'busy' | 'size' | 'variant'> {
  /** The verb, on this button and on the one that confirms. */
  children: string;
  question: string;
  /** What will happen. */
  message: string;
  onConfirm: () => void;
}

/** A button for what is hard to undo: it asks first. */
export function ConfirmButton({
  children,
  question,
  message,
  onConfirm,
  ...button
}: ConfirmButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant="secondary" size="small" {...button} onClick={() => setAsking(true)}>
        {children}
      </Button>
      {asking && (
        <ConfirmModal
          destructive
          icon={<TriangleAlert />}
          title={question}
          message={message}
          confirmLabel={children}
          onClose={(outcome) => {
            setAsking(false);
            if (outcome === 'success') onConfirm();
          }}
        />
      )}
    </>
  );
}
