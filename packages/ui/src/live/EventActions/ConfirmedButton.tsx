import { t } from '@houselights/contracts/i18n';
import { useState, type ReactNode } from 'react';
import { ConfirmModal } from '../../modals/ConfirmModal/ConfirmModal';
import { Button, type ButtonProps } from '../../primitives';

interface ConfirmedButtonProps extends Pick<ButtonProps, 'variant' | 'size' | 'busy'> {
  label: string;
  icon: ReactNode;
  question: string;
  consequence: string;
  onConfirm: () => void;
}

/** A button for what cannot be undone. */
export function ConfirmedButton({
  label,
  icon,
  question,
  consequence,
  onConfirm,
  ...button
}: ConfirmedButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button {...button} icon={icon} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <ConfirmModal
          destructive
          title={question}
          message={consequence}
          icon={icon}
          confirmLabel={label}
          cancelLabel={t('Go back')}
          onClose={(outcome) => {
            setAsking(false);
            if (outcome === 'success') onConfirm();
          }}
        />
      )}
    </>
  );
}
