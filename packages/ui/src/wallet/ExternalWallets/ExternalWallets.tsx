import { t } from '@houselights/contracts/i18n';
import { Unlink } from 'lucide-react';
import type { ExternalWallet } from '@houselights/contracts/accounts';
import { shortAddress } from '@houselights/contracts/chain';
import { explorerUrl } from '@houselights/contracts/wallet';
import type { ReactNode } from 'react';
import { IconButton, Link, Stack, Text } from '../../primitives';
import { useSite } from '../../theme';
import { PENDING } from '../amounts';
import { CopyButton } from '../CopyButton/CopyButton';

export interface ExternalWalletsProps {
  /** The linked wallets. */
  wallets: readonly ExternalWallet[];
  /** An empty list may still fill, so it shows dots instead of "Not Connected". */
  loading?: boolean;
  /** Adds a button that unlinks each. */
  onUnlink?: (id: string) => void;
}

/** Use it to list linked wallets, each with its explorer page and a way to copy it. */
export function ExternalWallets({ wallets, loading, onUnlink }: ExternalWalletsProps): ReactNode {
  const { environment } = useSite();
  if (wallets.length === 0)
    return (
      <Text variant="small" tone="muted">
        {loading ? PENDING : t('Not Connected')}
      </Text>
    );
  return (
    <Stack as="ul" gap={2} aria-label={t('External wallets')}>
      {wallets.map(({ _id, address }) => {
        const short = shortAddress(address);
        return (
          <Stack key={_id} as="li" direction="row" gap={2} wrap>
            <Text variant="small" numeric style={{ flex: 1, whiteSpace: 'nowrap' }}>
              <Link href={explorerUrl(environment, 'address', address)} title={address}>
                <bdi dir="ltr">{short}</bdi>
              </Link>
            </Text>
            <CopyButton text={address} what={short} />
            {onUnlink && (
              <IconButton
                size="small"
                label={t('Unlink {address}', { address: short })}
                onClick={() => onUnlink(_id)}
              >
                <Unlink />
              </IconButton>
            )}
          </Stack>
        );
      })}
    </Stack>
  );
}
