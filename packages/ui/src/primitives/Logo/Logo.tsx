import { styled } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';
import { fonts, useSite, vars, type Mode } from '../../theme';
import { Anchor } from '../Link/Anchor';

/** A picture of this shape or wider is taken to spell the name. */
export const WORDMARK_ASPECT = 2;

const Root = styled('span')({
  display: 'inline-flex',
  alignItems: 'center',
  gap: '0.4em',
  minWidth: 0,
  maxWidth: '100%',
  minHeight: 44,
  borderRadius: vars.radius.small,
  color: vars.color.text,
  fontFamily: fonts.display,
  fontWeight: 750,
  letterSpacing: '-0.025em',
  textDecoration: 'none',
  '& svg, & img': { height: '1.3em', flexShrink: 0, color: vars.color.accent },
  '& img': { objectFit: 'contain', objectPosition: 'left center' },
  '&[data-wordmark] img': { flexShrink: 1, minWidth: 0, maxWidth: '11em' },
  // Variables, so that the nearest scheme decides: a dark part may stand on a light page.
  '& img[data-for="dark"]': { display: 'var(--hl-only-dark, block)' },
  '& img[data-for="light"]': { display: 'var(--hl-only-light, none)' },
  '& span': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
});

const LinkRoot = Root.withComponent(Anchor);

export interface LogoProps {
  /** The lettering's size in pixels. */
  size?: number;
  /** Makes it a link, usually to `/`. */
  href?: string;
}

/** The site's mark and name, or its wordmark, from the operator's settings. Use it once at the top of a page. */
export function Logo({ size = 21, href }: LogoProps): ReactNode {
  const { name, logoUrl, logoAspect, brand } = useSite();
  const [measured, setMeasured] = useState<number>();
  const logo = logoUrl ? undefined : brand?.logo;
  const picture = logoUrl ?? logo?.picture;
  const aspect = logo?.aspect ?? logoAspect ?? measured;
  const wordmark = logo
    ? logo.kind === 'wordmark'
    : Boolean(logoUrl) && (aspect ?? 1) >= WORDMARK_ASPECT;

  // Also called on mounting, since a picture in a rendered page may have loaded before the scripts.
  const measure = (image: HTMLImageElement | null): void => {
    if (logoUrl && image?.naturalHeight) setMeasured(image.naturalWidth / image.naturalHeight);
  };
  const image = (src: string, mode?: Mode): ReactNode => (
    <img
      ref={measure}
      src={src}
      alt={wordmark ? name : ''}
      data-for={mode}
      style={aspect ? { width: `${(1.3 * aspect).toFixed(2)}em` } : undefined}
      onLoad={({ currentTarget }) => measure(currentTarget)}
    />
  );

  const props = {
    style: { fontSize: size },
    'data-wordmark': wordmark || undefined,
    children: (
      <>
        {picture ? (
          image(picture, logo?.lightPicture ? 'dark' : undefined)
        ) : (
          <svg viewBox="0 0 28 28" fill="currentColor" aria-hidden>
            <path d="M11 9.5h6L26 23H2z" opacity=".38" />
            <circle cx="14" cy="6" r="4.6" />
            <ellipse cx="14" cy="23" rx="12" ry="3.6" />
          </svg>
        )}
        {logo?.lightPicture && image(logo.lightPicture, 'light')}
        {!wordmark && <span dir="auto">{name}</span>}
      </>
    ),
  };
  return href ? <LinkRoot href={href} {...props} /> : <Root {...props} />;
}
