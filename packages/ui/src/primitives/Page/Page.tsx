import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { GUTTER, sizes, up } from '../../theme';
import { Heading } from '../Heading/Heading';
import { Text } from '../Text/Text';

const column = (px: number) => ({ '& > *': { maxWidth: px, marginInline: 'auto' } });

const Root = styled('div')({
  width: '100%',
  padding: `28px ${GUTTER} 48px`,
  [up.md]: { paddingBlock: '48px 72px' },
  '&[data-width="medium"]': column(1080),
  '&[data-width="prose"]': column(sizes.prose),
  '&[data-width="form"]': column(sizes.form),
});

const Top = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'flex-end',
  justifyContent: 'space-between',
  gap: 16,
  marginBottom: 24,
  [up.md]: { marginBottom: 32 },
  '& > div': { minWidth: 0 },
  '& h1 + p': { marginTop: 8, maxWidth: sizes.prose },
});

export interface PageProps {
  /** The page's main heading. Leave it out if the content has its own. */
  title?: string;
  /** A sentence under the title. */
  lead?: ReactNode;
  /** Controls beside the title. */
  actions?: ReactNode;
  /** Up to 1520, 1080, 720 or 440 px. */
  width?: 'wide' | 'medium' | 'prose' | 'form';
  /** The content. */
  children: ReactNode;
}

/** Use it as a screen's outermost element, for the gutters, the column's width and the title. */
export function Page({ title, lead, actions, width = 'wide', children }: PageProps): ReactNode {
  return (
    <Root data-width={width}>
      {title && (
        <Top>
          <div>
            <Heading level={1}>
              <bdi>{title}</bdi>
            </Heading>
            {lead && (
              <Text variant="lead" tone="muted">
                {lead}
              </Text>
            )}
          </div>
          {actions}
        </Top>
      )}
      <div>{children}</div>
    </Root>
  );
}
