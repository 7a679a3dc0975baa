import { phrase, say, t } from '@houselights/contracts/i18n';
import { Banknote, ChartColumn, Clapperboard, MicVocal, Sparkles, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Backstage } from '../../backstage/Backstage/Backstage';
import { Button, Notice } from '../../primitives';

export interface StudioScreenProps {
  /** The id of the current section: `earnings`, `payouts`, `catalogue` or `page`. */
  section: string;
  /** Someone who is not has only the earnings, of the events that they host. */
  isArtist: boolean;
  /** The section. */
  children: ReactNode;
}

const EARNINGS = {
  id: 'earnings',
  label: phrase('Earnings'),
  icon: <ChartColumn />,
  href: '/studio',
};
const PAYOUTS = {
  id: 'payouts',
  label: phrase('Payouts'),
  icon: <Banknote />,
  href: '/studio/payouts',
};
const FOR_ARTISTS = [
  EARNINGS,
  PAYOUTS,
  {
    id: 'catalogue',
    label: phrase('Your work'),
    icon: <Clapperboard />,
    href: '/studio/catalogue/video',
  },
  { id: 'lineups', label: phrase('Line-ups'), icon: <UsersRound />, href: '/studio/lineups' },
  { id: 'page', label: phrase('Star page'), icon: <Sparkles />, href: '/studio/page' },
];
const FOR_HOSTS = [
  EARNINGS,
  PAYOUTS,
  { id: 'join', label: phrase('Become an artist'), icon: <MicVocal />, href: '/join' },
];

/** The frame of `/studio`. */
export function StudioScreen({ section, isArtist, children }: StudioScreenProps): ReactNode {
  return (
    <Backstage
      name={t('Studio')}
      sections={(isArtist ? FOR_ARTISTS : FOR_HOSTS).map((one) => ({
        ...one,
        label: say(one.label),
      }))}
      current={section}
    >
      {children}
      {!isArtist && (
        <Notice
          title={t('There is more for artists')}
          action={
            <Button size="small" variant="secondary" href="/join">
              {t('Apply', { context: 'to be an artist' })}
            </Button>
          }
        >
          {t('Artists get a star page, and can upload and sell videos.')}
        </Notice>
      )}
    </Backstage>
  );
}
