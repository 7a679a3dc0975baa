import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import {
  ArrowUpRight,
  Bell,
  Clapperboard,
  Gift,
  Heart,
  LandPlot,
  LogOut,
  ReceiptText,
  ShieldCheck,
  ShoppingBag,
  Ticket,
  UserRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountOffer } from '../../accounts/GuestNotice/AccountOffer';
import { type, useSite } from '../../theme';
import { PanelRow } from '../SidePanel/PanelRow';
import { SidePanel } from '../SidePanel/SidePanel';

const Links = styled('nav')({
  marginInline: -8,
  '& .words': { ...type.overline, fontSize: '0.8125rem' },
});

export interface AccountPanelProps {
  /** Whether it is shown. */
  open: boolean;
  /** The subscription card. */
  subscription: ReactNode;
  /** The wallet section. */
  wallet: ReactNode;
  /** The country picker. */
  country?: ReactNode;
  /** Adds a link to the studio, for an artist. */
  studioHref?: string;
  /** Adds a link to the administration, for an admin. */
  adminHref?: string;
  /** For someone with no account: offers one, in place of the plan, the wallet and an account's pages. */
  guestEmail?: string | undefined;
  /** Called by LOG OUT. Ask for confirmation in it. */
  onLogOut: () => void;
  /** Called by Escape, the backdrop, the close button and any link. */
  onClose: () => void;
}

/** What the header's avatar opens: the signed-in user's plan, wallet and pages. */
export function AccountPanel({
  open,
  subscription,
  wallet,
  country,
  studioHref,
  adminHref,
  guestEmail,
  onLogOut,
  onClose,
}: AccountPanelProps): ReactNode {
  const { links } = useSite();
  return (
    <SidePanel title={t('Your account')} open={open} onClose={onClose}>
      {guestEmail ? <AccountOffer email={guestEmail} /> : subscription}
      <Links aria-label={t('Account')}>
        {studioHref && !guestEmail && (
          <PanelRow icon={<Clapperboard />} label={t('STUDIO')} href={studioHref} />
        )}
        {adminHref && <PanelRow icon={<ShieldCheck />} label={t('ADMIN')} href={adminHref} />}
        {links.myLots && (
          <PanelRow
            icon={<LandPlot />}
            label={t('MY LOTS')}
            href={links.myLots}
            end={<ArrowUpRight />}
          />
        )}
        <PanelRow icon={<Bell />} label={t('NOTIFICATIONS')} href="/notifications" />
        <PanelRow icon={<Ticket />} label={t('MY EVENTS')} href="/my-faves/events" />
        <PanelRow icon={<Heart />} label={t('MY FAVES')} href="/my-faves/favorites" />
        <PanelRow icon={<ShoppingBag />} label={t('MY PURCHASES')} href="/my-purchases" />
        <PanelRow icon={<ReceiptText />} label={t('MY TRANSACTIONS')} href="/transactions" />
        {!guestEmail && <PanelRow icon={<UserRound />} label={t('MY ACCOUNT')} href="/user" />}
        {!guestEmail && <PanelRow icon={<Gift />} label={t('REDEEM CODE')} href="/redeemcode" />}
        <PanelRow icon={<LogOut />} label={t('LOG OUT')} onClick={onLogOut} />
      </Links>
      {!guestEmail && wallet}
      {country}
    </SidePanel>
  );
}
