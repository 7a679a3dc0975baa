import { array, object, string, type ObjectSchema } from 'yup';
import { t } from '../i18n';
import { NAVIGATION_LIMITS as MOST, placeNames } from '../navigation';
import { isLocalPath } from '../paths';
import { FOOTER_HEADINGS, type FooterColumn, type Navigation, type PageLink } from '../site';
import { refuse, text } from './fields';
import { isUrl } from './typed';

const MAX_ADDRESS_LENGTH = 500;

const leadsSomewhere = (href: string): boolean =>
  isLocalPath(href) || (/^(https?:\/\/|mailto:)\S+$/i.test(href) && isUrl(href));

function linkSchema(longest: number): ObjectSchema<PageLink> {
  return object({
    href: refuse(text({ label: () => t('Link'), max: MAX_ADDRESS_LENGTH }), (href) =>
      leadsSomewhere(href)
        ? null
        : t('Link must start with https://, or with / for a page of this site.'),
    ),
    title: text({ label: () => t('Name'), max: longest, required: false }).test(
      'named',
      () => t('This link needs a name.'),
      (title, { parent }) =>
        Boolean(title) || Object.hasOwn(placeNames(''), (parent as PageLink).href),
    ),
  }).required();
}

const linksSchema = (most: number, longest: number) =>
  array(linkSchema(longest))
    .required()
    .min(1, () => t('Add at least one link.'))
    .max(most, () =>
      t(
        '{most, plural, one {This list holds # link at most.} other {This list holds # links at most.}}',
        {
          most,
        },
      ),
    );

function columnSchema(): ObjectSchema<FooterColumn> {
  return object({
    links: linksSchema(MOST.column, MOST.title),
    title: text({ label: () => t('Heading'), max: MOST.title, required: false }).test(
      'named',
      () => t('This column needs a heading.'),
      (title, { parent }) => Boolean(title || (parent as FooterColumn).heading),
    ),
    heading: string<FooterColumn['heading']>()
      .oneOf([...FOOTER_HEADINGS, ''])
      .default(''),
  }).required() as ObjectSchema<FooterColumn>;
}

export function navigationSchema(): ObjectSchema<Navigation> {
  return object({
    header: linksSchema(MOST.header, MOST.headerTitle),
    footer: array(columnSchema())
      .required()
      .min(1, () => t('Add at least one column.'))
      .max(MOST.columns, () =>
        t(
          '{most, plural, one {The footer holds # column at most.} other {The footer holds # columns at most.}}',
          { most: MOST.columns },
        ),
      ),
    tagline: text({ label: () => t('Line under the logo'), max: MOST.tagline, required: false }),
  });
}
