import { t } from '@houselights/contracts/i18n';
import { Heart, Mail, ShoppingBag, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Hint, IconButton, Stack } from '../../primitives';
import { useSite } from '../../theme';

/** Shortcuts to favourites and the shop. The header shows it on wide screens, and the secondary panel on all. */
export function QuickBar(): ReactNode {
  const { links } = useSite();
  return (
    <Stack direction="row" gap={0} role="group" aria-label={t('Shortcuts')}>
      <IconButton size="small" label={t('Favorites')} href="/my-faves/favorites">
        <Heart />
      </IconButton>
      <Hint text={t('Coming soon')}>
        <IconButton size="small" label={t('Users')} aria-disabled>
          <UsersRound />
        </IconButton>
      </Hint>
      <Hint text={t('Coming soon')}>
        <IconButton size="small" label={t('Email')} aria-disabled>
          <Mail />
        </IconButton>
      </Hint>
      {links.shop && (
        <IconButton size="small" label={t('Shop')} href={links.shop}>
          <ShoppingBag />
        </IconButton>
      )}
    </Stack>
  );
}
