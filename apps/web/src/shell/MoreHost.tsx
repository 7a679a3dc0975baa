import { useUser } from '@houselights/features/session';
import { SecondaryPanel, type SecondaryPanelProps } from '@houselights/ui/panels';
import type { ReactNode } from 'react';
import { SiteCountry } from './SiteCountry';
import { SiteLanguage } from './SiteLanguage';

export default function MoreHost(props: Pick<SecondaryPanelProps, 'open' | 'onClose'>): ReactNode {
  const user = useUser();
  return (
    <SecondaryPanel
      {...props}
      country={
        <>
          {!user && <SiteCountry />}
          <SiteLanguage />
        </>
      }
    />
  );
}
