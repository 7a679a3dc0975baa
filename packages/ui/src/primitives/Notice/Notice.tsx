import { styled } from '@mui/material/styles';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { translucent, type, vars } from '../../theme';

const { color, radius } = vars;
const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

const tone = (ink: string, backgroundColor: string) => ({
  backgroundColor,
  borderColor: translucent(ink, 28),
  '& > svg': { color: ink },
});

const Root = styled('div')({
  ...type.small,
  display: 'flex',
  gap: 12,
  padding: '12px 16px',
  border: '1px solid',
  borderRadius: radius.medium,
  color: color.text,
  textAlign: 'start',
  overflowWrap: 'anywhere',
  '& > div': { display: 'grid', gap: 4, justifyItems: 'start', flex: 1 },
  '& strong': { fontWeight: 620 },
  '&[data-tone="info"]': tone(color.info, color.infoSoft),
  '&[data-tone="success"]': tone(color.success, color.successSoft),
  '&[data-tone="warning"]': tone(color.accent, color.accentSoft),
  '&[data-tone="error"]': tone(color.danger, color.dangerSoft),
});

export interface NoticeProps {
  /** An `error` interrupts a screen reader; the others wait their turn. */
  tone?: keyof typeof ICONS;
  /** A bold first line. */
  title?: string;
  /** The message. */
  children: ReactNode;
  /** A small Button or a Link, under the message. */
  action?: ReactNode;
}

/** Use it for a message that stays beside what it concerns, such as a refused form. */
export function Notice({ tone = 'info', title, children, action }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <Root data-tone={tone} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon size={20} />
      <div>
        {title && <strong>{title}</strong>}
        <div>{children}</div>
        {action}
      </div>
    </Root>
  );
}
