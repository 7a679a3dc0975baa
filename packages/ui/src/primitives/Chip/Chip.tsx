import MuiChip from '@mui/material/Chip';
import type { MouseEventHandler, ReactElement, ReactNode } from 'react';
import { Anchor } from '../Link/Anchor';

export interface ChipProps {
  /** A word or two. */
  children: ReactNode;
  /** Fills it with the accent. Leave it out where a press chooses nothing. */
  selected?: boolean;
  /** Makes it a button. */
  onClick?: MouseEventHandler<HTMLElement>;
  /** Makes it a link. */
  href?: string;
  /** Stands before the label. */
  icon?: ReactElement;
  /** Cannot be pressed or focused. */
  disabled?: boolean;
  /** Lets `styled` place it. */
  className?: string;
}

/** Use it for a filter or one of a few short choices. For a status that cannot be pressed, use a Badge. */
export function Chip({ children, selected, href, ...rest }: ChipProps): ReactNode {
  const props = { label: children, color: selected ? ('primary' as const) : undefined, ...rest };
  if (href !== undefined && !rest.disabled) {
    return (
      <MuiChip
        clickable
        component={Anchor}
        href={href}
        aria-current={selected || undefined}
        {...props}
      />
    );
  }
  if (href === undefined && !rest.onClick) return <MuiChip component="span" {...props} />;
  return <MuiChip clickable component="button" aria-pressed={selected} {...props} />;
}
