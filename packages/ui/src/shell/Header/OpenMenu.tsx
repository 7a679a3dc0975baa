import { voice } from '@houselights/contracts/i18n';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Anchor } from '../../primitives';
import { currentIf } from '../MobileNav/sections';
import { RowContent, type Row } from './RowContent';

const Root = styled(Menu)({ '& .MuiMenu-paper': { width: '18rem', marginTop: 8 } });

interface OpenMenuProps {
  label: string;
  anchor: HTMLElement;
  path: string;
  rows: readonly Row[];
  onClose: () => void;
}

export function OpenMenu({ label, anchor, path, rows, onClose }: OpenMenuProps): ReactNode {
  const horizontal = voice().direction === 'rtl' ? 'left' : 'right';
  return (
    <Root
      open
      variant="menu"
      anchorEl={anchor}
      anchorOrigin={{ vertical: 'bottom', horizontal }}
      transformOrigin={{ vertical: 'top', horizontal }}
      slotProps={{ list: { component: 'div', 'aria-label': label } }}
      onClose={onClose}
    >
      {rows.map((row) => {
        const { href } = row;
        const current = href ? currentIf(path, href) : row.current || undefined;
        return (
          <MenuItem
            key={row.label}
            component={href ? Anchor : 'div'}
            href={href}
            lang={row.lang}
            selected={Boolean(current)}
            aria-current={current}
            onClick={() => {
              onClose();
              row.onClick?.();
            }}
          >
            <RowContent {...row} />
          </MenuItem>
        );
      })}
    </Root>
  );
}
