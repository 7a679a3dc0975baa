import type { Clothes } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Eyebrow } from '../../catalogue/Marquee/Eyebrow';
import { Billing } from '../../catalogue/Marquee/Marquee';
import { Badge, Heading, Picture, Stack, Text } from '../../primitives';
import { GUTTER, up, vars } from '../../theme';
import { StarLink } from '../ItemActions/StarLink';
import { Facts } from './Facts';

const FEW_LEFT = 5;

const Root = styled('div')({
  display: 'grid',
  alignItems: 'center',
  gap: 24,
  padding: `24px ${GUTTER}`,
  [up.md]: { gridTemplateColumns: 'minmax(0, 520px) minmax(50%, 1fr)', gap: '5vw', paddingTop: 48 },
  '& > span': { borderRadius: vars.radius.large },
});

/** Clothes are looked at whole, beside their facts, and not behind a title. */
export function Garment({ item, children }: { item: Clothes; children: ReactNode }): ReactNode {
  return (
    <Root>
      <Picture
        image={item.artwork}
        alt={item.title}
        ratio="1"
        sizes="(min-width: 768px) 520px, 100vw"
        priority
      />
      <Billing>
        <Eyebrow item={item} />
        <Heading level={1} dir="auto">
          {item.title}
        </Heading>
        <Stack direction="row" wrap>
          <StarLink star={item.star} />
          <Facts item={item} />
        </Stack>
        <Text
          variant="lead"
          dir="auto"
          style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
        >
          {item.description}
        </Text>
        {item.sizes.length > 0 && (
          <Stack as="ul" direction="row" gap={2} wrap aria-label={t('Sizes')}>
            {item.sizes.map(({ size, stock }) => (
              <li key={size}>
                <Badge tone={stock === 0 ? 'danger' : stock <= FEW_LEFT ? 'accent' : 'neutral'}>
                  {stock === 0
                    ? t('{size} · sold out', { size })
                    : stock <= FEW_LEFT
                      ? t('{size} · {stock, plural, one {# left} other {# left}}', { size, stock })
                      : size}
                </Badge>
              </li>
            ))}
          </Stack>
        )}
        {children}
      </Billing>
    </Root>
  );
}
