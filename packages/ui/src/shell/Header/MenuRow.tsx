import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Anchor } from '../../primitives';
import { sizes, transition, type, vars } from '../../theme';

const Row = styled('button')({
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  width: '100%',
  minHeight: sizes.target,
  padding: '8px 12px',
  border: 0,
  borderRadius: vars.radius.small,
  background: 'none',
  color: vars.color.text,
  fontSize: '0.9375rem',
  fontWeight: 560,
  textAlign: 'start',
  textDecoration: 'none',
  cursor: 'pointer',
  transition: transition('background-color'),
  '&:hover': { backgroundColor: vars.color.raised },
  '&:focus-visible': { outlineOffset: -2 },
  '& > svg': { width: 20, height: 20, color: vars.color.textMuted },
  '& .words': { flex: 1 },
  '& small': { ...type.caption, display: 'block', color: vars.color.textMuted },
});

const LinkRow = Row.withComponent(Anchor);

interface MenuRowProps {
  icon: ReactNode;
  label: string;
  note?: string;
  end?: ReactNode;
  href?: string;
  onClick?: () => void;
}

export function MenuRow({ icon, label, note, end, href, onClick }: MenuRowProps): ReactNode {
  const props = {
    onClick: () => onClick?.(),
    children: (
      <>
        {icon}
        <span className="words">
          {label} {note && <small>{note}</small>}
        </span>
        {end}
      </>
    ),
  };
  return href ? <LinkRow href={href} {...props} /> : <Row type="button" {...props} />;
}
