import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { Link, Notice } from '../../primitives';
import { useSite } from '../../theme';

/** Says where mail goes in the demo, and nothing elsewhere. */
export function DemoInboxNotice({ to }: { to?: string | null }): ReactNode {
  const { demo } = useSite();
  if (!demo) return null;
  const href = to ? `${demo.inboxPath}?to=${encodeURIComponent(to)}` : demo.inboxPath;
  return (
    <Notice action={<Link href={href}>{t('Open the demo inbox')}</Link>}>
      {t('This demo sends no real mail.')}
    </Notice>
  );
}
