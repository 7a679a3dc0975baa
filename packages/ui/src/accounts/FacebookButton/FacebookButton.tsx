import { t } from '@houselights/contracts/i18n';
import { useState, type ReactNode } from 'react';
import { Button, Notice, Stack } from '../../primitives';
import { useSite } from '../../theme';

export interface FacebookButtonProps {
  /** Called when pressed, on a site that has a Facebook app. */
  onClick: () => void;
}

/** Use it to offer Facebook login. With no app set up, it explains that in the demo and is hidden elsewhere. */
export function FacebookButton({ onClick }: FacebookButtonProps): ReactNode {
  const { facebook, demo } = useSite();
  const [explained, setExplained] = useState(false);
  if (!facebook && !demo) return null;
  return (
    <Stack gap={3}>
      <Button
        variant="secondary"
        fullWidth
        onClick={() => (facebook ? onClick() : setExplained(true))}
        icon={
          <svg viewBox="0 0 20 20" fill="none" aria-hidden>
            <circle cx="10" cy="10" r="10" fill="#0866ff" />
            <path
              d="M10 20V8.2C10 6.3 11 5.4 12.7 5.4H14M6.4 11.4h7.2"
              stroke="#fff"
              strokeWidth="2.8"
            />
          </svg>
        }
      >
        {t('Continue with Facebook')}
      </Button>
      {explained && (
        <Notice>
          {t('This demo has no Facebook app. It works once the site’s operator connects one.')}
        </Notice>
      )}
    </Stack>
  );
}
