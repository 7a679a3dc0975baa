import MuiLink from '@mui/material/Link';
import type { ReactNode } from 'react';
import { Anchor, type AnchorProps } from './Anchor';

export interface LinkProps extends AnchorProps {
  /** `quiet` takes the surrounding colour, for lists of links. Inside a sentence, keep `accent`. */
  tone?: 'accent' | 'quiet';
}

/** Use it to go somewhere from within text. For the main step on a screen, give a Button an `href`. */
export function Link({ tone = 'accent', color: _, ...rest }: LinkProps): ReactNode {
  return <MuiLink component={Anchor} data-tone={tone} {...rest} />;
}
