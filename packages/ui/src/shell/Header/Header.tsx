import type { User } from '@houselights/contracts/accounts';
import { styled } from '@mui/material/styles';
import { CircleUserRound, Grip, LogIn, Search, UserRoundPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Anchor, Avatar, Button, IconButton, Logo, VisuallyHidden } from '../../primitives';
import { down, GUTTER, sizes, transition, translucent, up, vars } from '../../theme';
import { EnvironmentBadge } from '../EnvironmentBadge/EnvironmentBadge';
import { currentIf, SECTIONS } from '../MobileNav/sections';
import { QuickBar } from '../QuickBar/QuickBar';
import { ThemeSwitch } from '../ThemeSwitch/ThemeSwitch';
import { Dropdown } from './Dropdown';
import { EventsMenu } from './EventsMenu';
import { MenuRow } from './MenuRow';

const { color } = vars;

export const Bar = styled('header')({
  position: 'sticky',
  top: 0,
  zIndex: 1100,
  display: 'flex',
  alignItems: 'center',
  height: sizes.header,
  paddingInline: GUTTER,
  borderBottom: `1px solid ${color.border}`,
  backgroundColor: color.background,
  [down.md]: { paddingRight: 8 },
  '& .brand': { display: 'flex', alignItems: 'center', gap: 10, minWidth: 0, marginRight: 'auto' },
  // A phone has no room beside the name, so the badge hangs from the top edge.
  '& .brand > span': {
    [down.sm]: {
      position: 'absolute',
      top: 0,
      left: 52,
      minHeight: 16,
      paddingBlock: 0,
      borderRadius: '0 0 6px 6px',
      fontSize: 10,
    },
  },
  '& .from-sm': { display: 'none', [up.sm]: { display: 'flex' } },
  '& .from-xl': {
    display: 'none',
    marginInline: 4,
    paddingInline: 4,
    borderInline: `1px solid ${color.border}`,
    [up.xl]: { display: 'flex' },
  },
  '& .below-md': { [up.md]: { display: 'none' } },
  // As wide for a guest as for a user, so that signing in after hydration moves nothing.
  '& .account': {
    display: 'flex',
    justifyContent: 'flex-end',
    flexShrink: 0,
    [up.md]: { width: 164, marginLeft: 4 },
  },
  '& .from-md': {
    display: 'none',
    alignItems: 'center',
    gap: 4,
    minWidth: 0,
    [up.md]: { display: 'flex' },
  },
});

const Links = styled('nav')({
  display: 'none',
  flex: '1 0 auto',
  marginLeft: 16,
  [up.lg]: { display: 'flex' },
  '& a': {
    display: 'flex',
    alignItems: 'center',
    gap: 7,
    height: sizes.target,
    paddingInline: 12,
    borderRadius: vars.radius.small,
    color: color.textMuted,
    fontSize: '0.9375rem',
    fontWeight: 580,
    textDecoration: 'none',
    transition: transition('color'),
    '&:hover, &[aria-current]': { color: color.text },
    '&[aria-current]': { textDecoration: `underline 2px ${color.accent}`, textUnderlineOffset: 10 },
  },
  '& a[href="/live"]': {
    color: color.accent,
    '&::before': { content: '""', width: 8, height: 8, border: '2px solid', borderRadius: '50%' },
    '&[data-on-air]': {
      color: color.danger,
      '&::before': {
        backgroundColor: 'currentColor',
        boxShadow: `0 0 0 3px ${translucent(color.danger, 25)}`,
      },
    },
  },
});

const Me = styled(Button)({
  '&&': {
    padding: '4px 5px',
    flexShrink: 1,
    minWidth: 0,
    fontSize: '0.875rem',
    [up.md]: { paddingLeft: 12 },
  },
  '& .who': {
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
    [down.md]: { display: 'none' },
  },
});

export interface HeaderProps {
  /** The current path, which marks its link. */
  path: string;
  /** The signed-in user, or null for a guest. While `instantLiveId` is set, the events menu offers to stop. */
  user: Pick<User, 'userName' | 'avatar' | 'avatarColor' | 'instantLiveId'> | null;
  /** Whether any show is on air, which lights the Live link. */
  liveActive?: boolean;
  /** Called by the search icon. */
  onOpenSearch: () => void;
  /** Called by the dots icon, for the secondary panel. */
  onOpenMore: () => void;
  /** Called by the avatar, for the account panel. */
  onOpenAccount: () => void;
  /** Called by "Go Live Now", and by "Stop Live". */
  onGoLive: () => void;
}

/** Use it as the `header` of the default and scroller layouts. The panels that it opens are in `panels`. */
export function Header({
  path,
  user,
  liveActive = false,
  onOpenSearch,
  onOpenMore,
  onOpenAccount,
  onGoLive,
}: HeaderProps): ReactNode {
  return (
    <Bar>
      <div className="brand">
        <Logo href="/" />
        <EnvironmentBadge />
      </div>
      <Links aria-label="Main">
        {SECTIONS.map(({ href, label }) => {
          const onAir = href === '/live' && liveActive;
          return (
            <Anchor
              key={href}
              href={href}
              aria-current={currentIf(path, href)}
              data-on-air={onAir || undefined}
            >
              {label}
              {onAir && <VisuallyHidden>, on air now</VisuallyHidden>}
            </Anchor>
          );
        })}
      </Links>
      <IconButton label="Search" aria-haspopup="dialog" onClick={() => onOpenSearch()}>
        <Search />
      </IconButton>
      <EventsMenu streaming={Boolean(user?.instantLiveId)} onGoLive={onGoLive} />
      <div className="from-xl">
        <QuickBar />
      </div>
      <div className="from-sm">
        <ThemeSwitch />
      </div>
      <IconButton label="More" aria-haspopup="dialog" onClick={() => onOpenMore()}>
        <Grip />
      </IconButton>
      <div className="account">
        {user ? (
          <Me
            variant="ghost"
            aria-label={`Account: ${user.userName}`}
            aria-haspopup="dialog"
            onClick={() => onOpenAccount()}
          >
            <span className="who">{user.userName}</span>
            <Avatar name={user.userName} src={user.avatar} color={user.avatarColor} size={32} />
          </Me>
        ) : (
          <>
            <div className="from-md">
              <Button variant="ghost" size="small" href="/login">
                Log in
              </Button>
              <Button size="small" href="/signup">
                Sign up
              </Button>
            </div>
            <div className="below-md">
              <Dropdown
                trigger={(props) => (
                  <IconButton label="Log in or sign up" {...props}>
                    <CircleUserRound />
                  </IconButton>
                )}
              >
                <MenuRow icon={<LogIn />} label="Log in" href="/login" />
                <MenuRow icon={<UserRoundPlus />} label="Sign up" note="It’s free" href="/signup" />
              </Dropdown>
            </div>
          </>
        )}
      </div>
    </Bar>
  );
}
