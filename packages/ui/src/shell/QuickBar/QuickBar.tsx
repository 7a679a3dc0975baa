import { Heart, Mail, ShoppingBag, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Hint, IconButton, Stack } from '../../primitives';
import { useSite } from '../../theme';

/** Shortcuts to favourites and the shop. The header shows it on wide screens, and the secondary panel on all. */
export function QuickBar(): ReactNode {
  const { links } = useSite();
  return (
    <Stack direction="row" gap={0} role="group" aria-label="Shortcuts">
      <IconButton size="small" label="Favorites" href="/my-faves/favorites">
        <Heart />
      </IconButton>
      <Hint text="Coming soon">
        <IconButton size="small" label="Users" aria-disabled>
          <UsersRound />
        </IconButton>
      </Hint>
      <Hint text="Coming soon">
        <IconButton size="small" label="Email" aria-disabled>
          <Mail />
        </IconButton>
      </Hint>
      {links.shop && (
        <IconButton size="small" label="Shop" href={links.shop}>
          <ShoppingBag />
        </IconButton>
      )}
    </Stack>
  );
}
