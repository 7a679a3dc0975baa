import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Logo } from '../../primitives';
import { down, GUTTER, sizes, vars } from '../../theme';
import { EnvironmentBadge } from '../EnvironmentBadge/EnvironmentBadge';

const Root = styled('header')({
  position: 'sticky',
  top: 0,
  zIndex: 1100,
  height: sizes.header,
  containerType: 'inline-size',
  borderBottom: `1px solid ${vars.color.border}`,
  backgroundColor: vars.color.background,
});

const Row = styled('div')({
  display: 'flex',
  alignItems: 'center',
  height: '100%',
  paddingInline: GUTTER,
  [down.md]: { paddingRight: 8 },
});

const Brand = styled('div')({
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  minWidth: 0,
  marginRight: 'auto',
  paddingRight: 4,
  // A phone has no room beside the name, so the badge hangs from the top edge.
  '& .MuiBadge-badge': {
    [down.sm]: {
      position: 'absolute',
      top: 0,
      left: 52,
      minHeight: 16,
      paddingBlock: 0,
      borderRadius: `0 0 min(6px, ${vars.radius.small}) min(6px, ${vars.radius.small})`,
      fontSize: 10,
    },
  },
});

/** The strip at the top of a page: the logo, then whatever it is given. */
export function Bar({ children, ...rest }: { children: ReactNode; className?: string }): ReactNode {
  return (
    <Root {...rest}>
      <Row>
        <Brand>
          <Logo href="/" />
          <EnvironmentBadge />
        </Brand>
        {children}
      </Row>
    </Root>
  );
}
