import type { Image } from '@houselights/contracts/media';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Picture } from '../../primitives';
import { vars } from '../../theme';

/** The 16:9 frame of a player, a panorama or whatever stands in for one. Give it `data-scheme="dark"`. */
export const Screen = styled('div')({
  position: 'relative',
  isolation: 'isolate',
  display: 'grid',
  width: '100%',
  aspectRatio: '16 / 9',
  containerType: 'inline-size',
  overflow: 'clip',
  borderRadius: `var(--hl-screen-radius, ${vars.radius.medium})`,
  backgroundColor: 'black',
});

const Still = styled(Picture)({
  position: 'absolute',
  inset: 0,
  zIndex: -1,
  '&::after': { content: '""', position: 'absolute', inset: 0, backgroundColor: vars.color.scrim },
});

const Middle = styled('div')({
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: 12,
  padding: '28px 16px',
  textAlign: 'center',
  '& > p': { maxWidth: 440 },
});

/** Dimmed artwork with something to say, inside a Screen. */
export function Curtain({
  image,
  children,
}: {
  image: Image | null;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <Still image={image} priority />
      <Middle>{children}</Middle>
    </>
  );
}
