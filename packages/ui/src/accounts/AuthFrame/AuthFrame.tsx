import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Emblem } from '../../modals/Dialog/Emblem';
import { Heading, Logo, Stack, Text } from '../../primitives';
import { LanguageSlot } from '../../shell/LanguagePicker/LanguageSlot';
import { sizes, up } from '../../theme';
import { Stage } from './Stage';

const Root = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  minHeight: '100dvh',
  [up.lg]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
});

const Side = styled('div')({
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'flex-start',
  padding: '12px 16px 32px',
  [up.sm]: { padding: '20px 32px 48px' },
});

const Top = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  alignSelf: 'stretch',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 8,
});

const Column = styled(Stack)({
  width: '100%',
  maxWidth: sizes.form,
  margin: '0 auto',
  paddingTop: 24,
  [up.sm]: { margin: 'auto' },
});

interface AuthFrameProps {
  title: string;
  lead?: ReactNode;
  icon?: ReactNode;
  children?: ReactNode;
}

/** The page around a sign-in step: the logo and a column, beside a stage where there is room. */
export function AuthFrame({ title, lead, icon, children }: AuthFrameProps): ReactNode {
  return (
    <Root>
      <Side>
        <Top>
          <Logo href="/" />
          <LanguageSlot />
        </Top>
        <Column gap={6}>
          {icon && <Emblem>{icon}</Emblem>}
          <Stack gap={2}>
            <Heading level={1}>{title}</Heading>
            {lead && <Text tone="muted">{lead}</Text>}
          </Stack>
          {children}
        </Column>
      </Side>
      <Stage />
    </Root>
  );
}
