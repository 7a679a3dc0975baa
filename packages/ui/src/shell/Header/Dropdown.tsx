import { useState, type ComponentProps, type ReactNode } from 'react';
import { useLater } from '../useLater';
import type { Row } from './RowContent';

const loadMenu = () => import('./OpenMenu');

interface DropdownProps {
  /** Names the menu and its button. */
  label: string;
  /** The current path, which marks its row. */
  path: string;
  rows: readonly Row[];
  trigger: (
    props: Pick<ComponentProps<'button'>, 'onClick' | 'aria-expanded' | 'aria-haspopup'> & {
      label: string;
    },
  ) => ReactNode;
}

export function Dropdown({ trigger, ...menu }: DropdownProps): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const later = useLater(loadMenu, anchor !== null);
  const close = (): void => setAnchor(null);
  return (
    <>
      {trigger({
        label: menu.label,
        'aria-haspopup': 'menu',
        'aria-expanded': Boolean(anchor && later),
        onClick: ({ currentTarget }) => setAnchor(anchor ? null : currentTarget),
      })}
      {anchor && later && <later.OpenMenu {...menu} anchor={anchor} onClose={close} />}
    </>
  );
}
