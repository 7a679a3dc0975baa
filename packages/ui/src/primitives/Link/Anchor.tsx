import { isLocalPath } from '@houselights/contracts/paths';
import { use, type ComponentProps, type ReactNode } from 'react';
import { LinkContext } from '../../theme/HouselightsProvider';

export interface AnchorProps extends ComponentProps<'a'> {
  /** A path on this site, a fragment, or an http, https, mailto or tel address. Anything else is dropped. */
  href: string;
}

/** An unstyled link: through the router within the site, in a new tab outside it. */
export function Anchor({ href, ...rest }: AnchorProps): ReactNode {
  const RouterLink = use(LinkContext);
  if (isLocalPath(href)) {
    const isPage = rest.download === undefined && !href.startsWith('/api/');
    return isPage ? <RouterLink href={href} {...rest} /> : <a href={href} {...rest} />;
  }
  if (/^https?:\/\//i.test(href)) {
    return <a href={href} target="_blank" rel="noopener noreferrer" {...rest} />;
  }
  const isFile = rest.download !== undefined && /^(blob|data):/.test(href);
  return <a href={isFile || /^(#|mailto:|tel:)/i.test(href) ? href : undefined} {...rest} />;
}
