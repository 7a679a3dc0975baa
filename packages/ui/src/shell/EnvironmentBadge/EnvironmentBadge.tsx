import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { Badge } from '../../primitives';
import { useSite } from '../../theme';

/** Use it beside the logo. It names any environment but production, so that nobody takes a demo for the real site. */
export function EnvironmentBadge(): ReactNode {
  const { environment } = useSite();
  return environment === 'production' ? null : (
    <Badge tone="info">{environment === 'demo' ? t('DEMO') : environment.toUpperCase()}</Badge>
  );
}
