import { FOOTER_HEADINGS, type FooterColumn, type Navigation, type PageLink } from '../site';
import { choice, list, model, text } from './kit';

export const pageLink = model<PageLink>('PageLink', { title: text, href: text });
export const pageLinks = list(pageLink);

export const navigation = model<Navigation>('Navigation', {
  header: pageLinks,
  footer: list(
    model<FooterColumn>('FooterColumn', {
      links: pageLinks,
      title: text,
      heading: choice(...FOOTER_HEADINGS, ''),
    }),
  ),
  tagline: text,
});
