import ListItemButton from '@mui/material/ListItemButton';
import type { ReactNode } from 'react';
import { Anchor } from '../../primitives';
import { RowContent, type Row } from '../../shell/Header/RowContent';

export function PanelRow(row: Row): ReactNode {
  const { href, onClick } = row;
  const props = { onClick: () => onClick?.(), children: <RowContent {...row} /> };
  return href ? (
    <ListItemButton component={Anchor} href={href} {...props} />
  ) : (
    <ListItemButton component="button" style={{ width: '100%' }} {...props} />
  );
}
