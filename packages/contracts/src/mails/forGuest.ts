import { t } from '../i18n';
import type { Letter } from './layout';

/** A guest has no password, so their letter's button is a link that logs them in. Others have no `path`. */
export function forGuest(path: string | null | undefined, letter: Letter): Letter {
  if (!path) return letter;
  return {
    ...letter,
    action: { label: t('Open it on any device'), path },
    footnote: t(
      'The link logs you in, so do not forward this message. Once it is used, it offers to email you another.',
    ),
  };
}
