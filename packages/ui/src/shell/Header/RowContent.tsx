import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { type, vars } from '../../theme';

const Words = styled('span')({
  flex: 1,
  minWidth: 0,
  textAlign: 'start',
  '& small': { ...type.caption, display: 'block', color: vars.color.textMuted },
});

/** A line of a menu or of a panel: a link with `href`, and otherwise a button. */
export interface Row {
  icon: ReactNode;
  label: string;
  note?: string;
  end?: ReactNode;
  href?: string;
  /** In a menu, the label's language where it is not the page's. */
  lang?: string;
  /** In a menu, marks the choice that is in force. A link is marked by the path. */
  current?: boolean;
  onClick?: () => void;
}

export function RowContent({ icon, label, note, end }: Row): ReactNode {
  return (
    <>
      {icon}
      <Words className="words">
        {label} {note && <small>{note}</small>}
      </Words>
      {end}
    </>
  );
}
