import { styled, useThemeProps, type ComponentsOverrides, type Theme } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Text } from '../../primitives';
import { vars } from '../../theme';
import { Figure } from '../Figure/Figure';
import { PriceChange } from './PriceChange';

declare module '@mui/material/styles' {
  interface ComponentNameToClassKey {
    HlWalletRow: 'root' | 'coin' | 'label' | 'figures';
  }
  interface ComponentsPropsList {
    HlWalletRow: Partial<WalletRowProps>;
  }
  interface Components {
    HlWalletRow?: {
      defaultProps?: Partial<WalletRowProps>;
      styleOverrides?: ComponentsOverrides<Omit<Theme, 'components'>>['HlWalletRow'];
    };
  }
}

const { color } = vars;

const Root = styled('li', { name: 'HlWalletRow', slot: 'Root' })({
  containerType: 'inline-size',
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '4px 12px',
  paddingBlock: 12,
  '&:where(li + li)': { borderTop: `1px solid ${color.border}` },
});

const Coin = styled('span', { name: 'HlWalletRow', slot: 'Coin' })({
  display: 'grid',
  placeItems: 'center',
  flexShrink: 0,
  width: 36,
  height: 36,
  borderRadius: '50%',
  backgroundColor: color.raised,
  '& svg': { width: 18, height: 18 },
  '&:where([data-lit])': { backgroundColor: color.accent, color: color.onAccent },
});

const Label = styled('div', { name: 'HlWalletRow', slot: 'Label' })({});

const Figures = styled('div', { name: 'HlWalletRow', slot: 'Figures' })({
  marginInlineStart: 'auto',
  textAlign: 'end',
  // Mirrored, the edge that the points line up on is the inner one, so the rows need one width.
  '&:dir(rtl)': { minWidth: 'calc(var(--hl-figure-tail, 0px) + 3.5rem)' },
  // Large text on a phone has no room to spare for lining the points up.
  '@container (max-width: 15rem)': { '--hl-figure-tail': '0px' },
});

export interface WalletRowProps {
  /** Stands in the coin. */
  icon: ReactNode;
  /** Marks the site's own token. */
  lit?: boolean;
  /** What is held. */
  name: ReactNode;
  /** The price's change in a day, in percent. Null while it loads; left out, there is no such line. */
  change?: number | null;
  /** How much is held, as it should read. */
  amount: string;
  /** What that is worth in the site's currency. */
  value: string;
  /** The value in the viewer's own currency. */
  local?: string;
}

/** Use it in a list for one holding: its name on one side, its amount and value on the other. */
export function WalletRow(props: WalletRowProps): ReactNode {
  const { icon, lit, name, change, amount, value, local } = useThemeProps({
    props,
    name: 'HlWalletRow',
  });
  return (
    <Root>
      <Coin data-lit={lit || undefined}>{icon}</Coin>
      <Label>
        <Text as="div" variant="small" strong>
          {name}
        </Text>
        {change !== undefined && <PriceChange percent={change} />}
      </Label>
      <Figures>
        {/* Decimals are to the right of the point in every language, so that is the edge to line up on. */}
        <Text variant="small" strong dir="ltr">
          <Figure aligned>{amount}</Figure>
        </Text>
        <Text variant="caption" tone="muted" dir="ltr">
          <Figure aligned>{value}</Figure>
        </Text>
        {local && (
          <Text variant="caption" tone="muted" dir="ltr">
            <Figure aligned>{`≈ ${local}`}</Figure>
          </Text>
        )}
      </Figures>
    </Root>
  );
}
