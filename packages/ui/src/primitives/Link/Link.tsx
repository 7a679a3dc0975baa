import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { transition, translucent, vars } from '../../theme';
import { Anchor, type AnchorProps } from './Anchor';

const Root = styled(Anchor)({
  color: vars.color.accent,
  fontWeight: 520,
  borderRadius: 2,
  textDecorationLine: 'underline',
  textDecorationColor: translucent('currentColor', 45),
  textUnderlineOffset: '0.2em',
  transition: transition('color', 'text-decoration-color'),
  '&:hover': { textDecorationColor: 'currentColor' },
  '&[data-tone="quiet"]': {
    color: 'inherit',
    fontWeight: 'inherit',
    textDecorationColor: 'transparent',
    '&:hover': { color: vars.color.text, textDecorationColor: 'currentColor' },
  },
});

export interface LinkProps extends AnchorProps {
  /** `quiet` takes the surrounding colour, for lists of links. Inside a sentence, keep `accent`. */
  tone?: 'accent' | 'quiet';
}

/** Use it to go somewhere from within text. For the main step on a screen, give a Button an `href`. */
export function Link({ tone = 'accent', ...rest }: LinkProps): ReactNode {
  return <Root data-tone={tone} {...rest} />;
}
