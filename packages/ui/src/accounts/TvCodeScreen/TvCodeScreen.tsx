import type { Loadable } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Loaded } from '../../forms/Form/Loaded';
import { Card, Heading, Logo, Stack, Text } from '../../primitives';
import { LanguageSlot } from '../../shell/LanguagePicker/LanguageSlot';
import { GUTTER, translucent, type, useSite, vars } from '../../theme';
import { rich } from '../../theme/rich';
import { QrCode } from '../../wallet/QrCode/QrCode';

const Root = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  alignContent: 'center',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '32px 96px',
  minHeight: '100dvh',
  padding: `32px ${GUTTER}`,
  backgroundImage: `radial-gradient(70% 80% at var(--glow, 75%) 0, ${translucent(vars.color.accent, 16)}, transparent)`,
  '&:dir(rtl)': { '--glow': '25%' },
  '& ol': {
    ...type.lead,
    display: 'grid',
    gap: 12,
    margin: 0,
    paddingLeft: 24,
    overflowWrap: 'anywhere',
  },
});

export interface TvCodeScreenProps {
  /** The short code, and the `/check-qr` address that carries it. Fail it once it has expired. */
  pairing: Loadable<{ code: string; url: string }>;
  /** Asks for a new code. */
  onRetry: () => void;
}

/** What a TV or headset shows while it waits to be approved. */
export function TvCodeScreen({ pairing, onRetry }: TvCodeScreenProps): ReactNode {
  const { url } = useSite();
  const address = `${url.replace(/^https?:\/\//, '')}/check-qr`;
  return (
    <Root>
      <Stack gap={6} style={{ maxWidth: 520 }}>
        <Logo size={28} />
        <Heading level={1} variant="display">
          {t('Log in with your phone')}
        </Heading>
        <ol>
          <li>
            {rich('Scan the code, or open {address}', {
              address: <strong dir="ltr">{address}</strong>,
            })}
          </li>
          <li>{t('Check that the letters match, and connect.')}</li>
          <li>{t('This screen carries on by itself.')}</li>
        </ol>
        <LanguageSlot />
      </Stack>
      <Card style={{ width: 378 }}>
        <Loaded value={pairing} skeleton={[320, 48]} onRetry={onRetry}>
          {({ code, url: scanned }) => (
            <Stack align="center">
              <QrCode
                value={scanned}
                label={t('QR code that opens the approval page')}
                size={320}
              />
              <Text
                variant="title"
                numeric
                dir="ltr"
                style={{ whiteSpace: 'nowrap', letterSpacing: 0 }}
              >
                {code}
              </Text>
            </Stack>
          )}
        </Loaded>
      </Card>
    </Root>
  );
}
