import { amountInWords } from '@houselights/contracts/amounts';
import {
  amountUnits,
  CHAIN_ASSETS,
  FAUCET_AMOUNTS,
  type ChainAsset,
  type Network,
} from '@houselights/contracts/chain';
import { t } from '@houselights/contracts/i18n';
import { Droplets } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import type { Submits } from '../../forms/Form/Form';
import { Outcome } from '../../forms/Form/Outcome';
import { Button, Notice, Stack, Text } from '../../primitives';
import { useSite } from '../../theme';
import { CopyButton } from '../CopyButton/CopyButton';
import { QrCode } from '../QrCode/QrCode';

interface ReceiveProps {
  address: string;
  qr: string;
  network: Network;
  faucet: Submits<ChainAsset>;
}

export function Receive({ address, qr, network, faucet }: ReceiveProps): ReactNode {
  const { tokenSymbol } = useSite();
  return (
    <AccountSection
      title={t('Receive')}
      lead={t('Your own deposit address. Deposits appear once they are final.')}
    >
      <Stack direction="row" gap={6} wrap>
        <QrCode value={qr} label={t('QR code of your deposit address')} size={168} />
        <Stack gap={2} align="flex-start" style={{ flex: '1 1 220px' }}>
          <Text variant="overline" tone="muted">
            {t('Deposit address')}
          </Text>
          <Text strong numeric style={{ overflowWrap: 'anywhere' }}>
            <bdi dir="ltr">{address}</bdi>
          </Text>
          <CopyButton text={address} what={t('deposit address')} />
        </Stack>
      </Stack>
      <Notice tone="warning">
        {network.local
          ? t(
              'This address is on the demo’s own chain. Never send real funds to it: try the faucet.',
            )
          : t('Send only {tokenSymbol} or BNB, on {network}. Anything else is lost.', {
              tokenSymbol,
              network: network.name,
            })}
      </Notice>
      {network.local && (
        <Stack direction="row" gap={2} wrap role="group" aria-label={t('Faucet')}>
          {CHAIN_ASSETS.map((asset) => (
            <Button
              key={asset}
              variant="secondary"
              icon={<Droplets />}
              busy={faucet.submission.status === 'busy'}
              onClick={() => faucet.onSubmit(asset)}
            >
              {t('Get {amount}', {
                amount: amountInWords(asset, amountUnits(FAUCET_AMOUNTS[asset]), tokenSymbol),
              })}
            </Button>
          ))}
        </Stack>
      )}
      <Outcome of={faucet.submission} />
    </AccountSection>
  );
}
