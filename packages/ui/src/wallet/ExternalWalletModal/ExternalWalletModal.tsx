import type { WalletStep } from '@houselights/contracts/chain';
import { t } from '@houselights/contracts/i18n';
import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog, type ModalProps } from '../../modals/Dialog/Dialog';
import { Button, Spinner, Stack, Text } from '../../primitives';
import { useSite } from '../../theme';
import { QrCode } from '../QrCode/QrCode';

export type ExternalWalletModalProps = ModalProps &
  WalletStep & {
    /** Called with the id of the wallet to use. */
    onChoose?: (walletId: string) => void;
  };

/** Each opens the page in that app's own browser, where its wallet is present. */
const appLinks = (pageUrl: string): Record<string, string> => ({
  MetaMask: `https://metamask.app.link/dapp/${pageUrl.replace(/^https?:\/\//, '')}`,
  'Trust Wallet': `https://link.trustwallet.com/open_url?coin_id=20000714&url=${encodeURIComponent(pageUrl)}`,
});

/** Use it while an external wallet is chosen, missing, or being waited for. */
export function ExternalWalletModal(props: ExternalWalletModalProps): ReactNode {
  const { demo } = useSite();
  const onDismiss = (): void => props.onClose('skip');
  if (props.step === 'choose') {
    return (
      <Dialog icon={<Wallet />} title={t('Choose a wallet')} onDismiss={onDismiss}>
        <Stack gap={2}>
          {props.wallets.map(({ id, name, icon }) => (
            <Button
              key={id}
              variant="secondary"
              size="large"
              icon={icon ? <img src={icon} alt="" width={24} height={24} /> : <Wallet />}
              onClick={() => props.onChoose?.(id)}
            >
              {name}
            </Button>
          ))}
        </Stack>
      </Dialog>
    );
  }
  if (props.step === 'missing') {
    return (
      <Dialog
        icon={<Wallet />}
        title={t('No wallet in this browser')}
        message={t(
          'On a phone, open this page in your wallet’s app. On a computer, add a wallet extension and reload.',
        )}
        onDismiss={onDismiss}
      >
        <Stack gap={2}>
          {Object.entries(appLinks(props.pageUrl)).map(([name, href]) => (
            <Button key={name} variant="secondary" href={href}>
              {t('Open in {walletName}', { walletName: name })}
            </Button>
          ))}
        </Stack>
        {props.depositQr && (
          <Stack direction="row" gap={4}>
            <QrCode
              value={props.depositQr}
              label={t('QR code of your deposit address')}
              size={132}
            />
            <Text variant="small" tone="muted">
              {t('Or scan this with any wallet to send to your deposit address.')}
              {demo && ` ${t('This is a demo: never send real funds.')}`}
            </Text>
          </Stack>
        )}
      </Dialog>
    );
  }
  const messages = {
    sign: t('Connect, then sign the message. It costs nothing and moves no funds.'),
    send: t('Check the amount, then approve the transfer.'),
    arriving: t('Your purchase goes through as soon as the BNB is final. Keep this page open.'),
  };
  const title =
    props.step === 'arriving'
      ? t('Waiting for the chain')
      : t('Continue in {walletName}', { walletName: props.walletName });
  return (
    <Dialog icon={<Spinner />} title={title} message={messages[props.step]} onDismiss={onDismiss} />
  );
}
