import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Text } from '../../primitives';
import { vars } from '../../theme';

const { color } = vars;

const Root = styled('li')({
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  paddingBlock: 12,
  '& + &': { borderTop: `1px solid ${color.border}` },
  '& > div:last-of-type': { flex: 1, minWidth: 0, textAlign: 'end', overflowWrap: 'anywhere' },
});

const Coin = styled('span')({
  display: 'grid',
  placeItems: 'center',
  flexShrink: 0,
  width: 36,
  height: 36,
  borderRadius: '50%',
  backgroundColor: color.raised,
  '& svg': { width: 18, height: 18 },
  '&[data-lit]': { backgroundColor: color.accent, color: color.onAccent },
});

interface CoinRowProps {
  icon: ReactNode;
  /** Marks the site's own token. */
  lit?: boolean;
  name: ReactNode;
  detail?: ReactNode;
  amount: string;
  value: string;
  /** The value in the viewer's own currency. */
  local?: string | undefined;
}

/** One holding: its name on one side, its amount and dollar value on the other. */
export function CoinRow({
  icon,
  lit,
  name,
  detail,
  amount,
  value,
  local,
}: CoinRowProps): ReactNode {
  return (
    <Root>
      <Coin data-lit={lit || undefined}>{icon}</Coin>
      <div>
        <Text as="div" variant="small" strong>
          {name}
        </Text>
        {detail}
      </div>
      <div>
        <Text variant="small" strong numeric>
          {amount}
        </Text>
        <Text variant="caption" tone="muted" numeric>
          {value}
        </Text>
        {local && (
          <Text variant="caption" tone="muted" numeric>
            ≈ {local}
          </Text>
        )}
      </div>
    </Root>
  );
}
