import { t } from '@houselights/contracts/i18n';
import LinearProgress from '@mui/material/LinearProgress';
import { keyframes, styled } from '@mui/material/styles';
import type { ReactNode } from 'react';

const creep = keyframes({ from: { scale: '0 1' } });

// It waits a moment, so that a quick page shows no bar, and never reaches the end by itself.
const Bar = styled(LinearProgress)({
  position: 'fixed',
  top: 0,
  left: 0,
  zIndex: 1600,
  width: '90%',
  height: 3,
  borderRadius: 0,
  transformOrigin: 'left',
  animation: `${creep} 8s cubic-bezier(0.1, 0.9, 0.2, 1) 150ms backwards`,
});

/** The thin bar that shows that the next page is loading. */
export function PageProgress(): ReactNode {
  return (
    <Bar
      variant="determinate"
      value={100}
      aria-label={t('Loading the page')}
      aria-valuenow={undefined}
    />
  );
}
