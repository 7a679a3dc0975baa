import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Text } from '../../primitives';
import { vars } from '../../theme';

const Root = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '12px 16px',
  '& + &': { paddingTop: 20, borderTop: `1px solid ${vars.color.border}` },
  '& > svg': { color: vars.color.textMuted },
  '& > div:first-of-type': { flex: '1 1 180px', minWidth: 0 },
});

interface SettingRowProps {
  icon?: ReactNode;
  title: string;
  detail: ReactNode;
  /** A button or a badge. */
  children?: ReactNode;
}

/** One thing in a section, with what can be done about it. */
export function SettingRow({ icon, title, detail, children }: SettingRowProps): ReactNode {
  return (
    <Root>
      {icon}
      <div>
        <Text strong>
          <bdi>{title}</bdi>
        </Text>
        <Text variant="small" tone="muted">
          {detail}
        </Text>
      </div>
      {children}
    </Root>
  );
}
