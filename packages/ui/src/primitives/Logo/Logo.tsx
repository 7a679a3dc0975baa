import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { fonts, useSite, vars } from '../../theme';
import { Anchor } from '../Link/Anchor';

const Root = styled('span')({
  display: 'inline-flex',
  alignItems: 'center',
  gap: '0.4em',
  minWidth: 0,
  minHeight: 44,
  borderRadius: vars.radius.small,
  color: vars.color.text,
  fontFamily: fonts.display,
  fontWeight: 750,
  letterSpacing: '-0.025em',
  textDecoration: 'none',
  '& svg, & img': { height: '1.3em', flexShrink: 0, color: vars.color.accent },
  '& span': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
});

const LinkRoot = Root.withComponent(Anchor);

export interface LogoProps {
  /** The lettering's size in pixels. */
  size?: number;
  /** Makes it a link, usually to `/`. */
  href?: string;
}

/** The site's mark and name, from the operator's settings. Use it once at the top of a page. */
export function Logo({ size = 21, href }: LogoProps): ReactNode {
  const { name, logoUrl } = useSite();
  const props = {
    style: { fontSize: size },
    children: (
      <>
        {logoUrl ? (
          <img src={logoUrl} alt="" />
        ) : (
          <svg viewBox="0 0 28 28" fill="currentColor" aria-hidden>
            <path d="M11 9.5h6L26 23H2z" opacity=".38" />
            <circle cx="14" cy="6" r="4.6" />
            <ellipse cx="14" cy="23" rx="12" ry="3.6" />
          </svg>
        )}
        <span>{name}</span>
      </>
    ),
  };
  return href ? <LinkRoot href={href} {...props} /> : <Root {...props} />;
}
