import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../../primitives';

/** A quiet button for what few buyers need, with its icon in line with the fields above. */
export function Aside(props: ButtonProps): ReactNode {
  return (
    <div style={{ marginInlineStart: -8 }}>
      <Button variant="ghost" size="small" style={{ paddingInline: 8 }} {...props} />
    </div>
  );
}
