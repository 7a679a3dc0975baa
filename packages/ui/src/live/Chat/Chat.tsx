import type { User } from '@houselights/contracts/accounts';
import type { Submission } from '@houselights/contracts/api';
import type {
  CardTip,
  ChatEntry,
  ChatPane,
  Moderation,
  Room,
  RoomMember,
  Standing,
  Tip,
} from '@houselights/contracts/chat';
import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { Coins, Shield, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Heading, IconButton, Spinner, Text, useNow } from '../../primitives';
import { useSite, vars } from '../../theme';
import { CardTipPane } from './CardTipPane';
import { Composer } from './Composer';
import { Line } from './Line';
import { Log } from './Log';
import { TipPane } from './TipPane';
import { ToolsPane } from './ToolsPane';

const paneTitles = (): Record<ChatPane, string> => ({
  messages: t('Chat'),
  tip: t('Tip the host'),
  tools: t('Room tools'),
});

const Root = styled('section')({
  display: 'grid',
  gridTemplate: 'auto minmax(0, 1fr) auto / minmax(0, 1fr)',
  overflow: 'clip',
  border: `1px solid ${vars.color.border}`,
  borderRadius: vars.radius.medium,
  backgroundColor: vars.color.surface,
  '& > [data-part="top"]': {
    display: 'flex',
    alignItems: 'center',
    gap: 8,
    minHeight: 56,
    padding: '4px 8px 4px 16px',
    borderBottom: `1px solid ${vars.color.border}`,
  },
  '& > [data-part="foot"]': { padding: 12, borderTop: `1px solid ${vars.color.border}` },
});

export interface ChatProps {
  /** The reader. */
  user: Pick<User, 'id' | 'balanceTokenUnits' | 'guest'>;
  /** Null until the room has first answered. */
  room: Room | null;
  /** False while the connection is being made again. */
  connected: boolean;
  /** What the reader may do. Hosts and moderators get their tools, except while timed out. */
  standing: Standing;
  /** Oldest first. */
  entries: readonly ChatEntry[];
  /** What the panel shows. */
  pane: ChatPane;
  /** What is typed. */
  draft: string;
  /** Where the last message stands. */
  sending: Submission;
  /** Where the last tip stands. */
  tipping: Submission;
  /** Moderators and the silenced, for the tools. */
  members: readonly RoomMember[];
  /** Called by the buttons at the top. */
  onPaneChange: (pane: ChatPane) => void;
  /** Called on every keystroke. */
  onDraftChange: (draft: string) => void;
  /** Called when the draft is neither blank nor too long. */
  onSend: () => void;
  /** Called by the button that names the amount. */
  onTip: (tip: Tip) => void;
  /** Takes the place of `onTip` for a reader who can hold no tokens: a guest, or anyone on a cards-only site. */
  onCardTip?: (tip: CardTip) => void;
  /** Called by every tool. Keep it stable: lines are drawn again when it changes. */
  onModerate: (order: Moderation) => void;
}

/** A show's chat, with tips and moderation. It fills the height that it is given, as in WatchScreen's `side`. */
export function Chat(props: ChatProps): ReactNode {
  const { user, room, connected, standing, entries, onPaneChange, onModerate } = props;
  const nowMs = useNow(standing.timedOutUntil ? 1000 : 60_000);
  const silenced =
    standing.banned ||
    (standing.timedOutUntil !== null && Date.parse(standing.timedOutUntil) > (nowMs ?? 0));
  const role = silenced ? 'viewer' : standing.role;
  const inTokens = hasTokens() && !user.guest;
  const { cards } = useSite().payments;
  const onCardTip = cards && !inTokens ? props.onCardTip : undefined;
  const offered: Record<ChatPane, boolean> = {
    messages: true,
    tip: standing.role !== 'host' && !silenced && (inTokens || onCardTip !== undefined),
    tools: role !== 'viewer',
  };
  const pane = offered[props.pane] ? props.pane : 'messages';
  const open = (to: ChatPane, icon: ReactNode): ReactNode => (
    <IconButton
      label={pane === to ? t('Back to the chat') : paneTitles()[to]}
      variant="ghost"
      onClick={() => onPaneChange(pane === to ? 'messages' : to)}
    >
      {pane === to ? <X /> : icon}
    </IconButton>
  );
  return (
    <Root aria-label={t('Chat')}>
      <div data-part="top">
        <Heading level={2} variant="subheading">
          {paneTitles()[pane]}
        </Heading>
        <Text variant="small" tone="muted" numeric style={{ flex: 1 }}>
          {room &&
            pane === 'messages' &&
            (connected ? (
              t('{viewers, plural, one {# watching} other {# watching}}', { viewers: room.viewers })
            ) : (
              <span role="status">{t('Reconnecting…')}</span>
            ))}
        </Text>
        {room && offered.tip && open('tip', <Coins />)}
        {room && offered.tools && open('tools', <Shield />)}
      </div>
      {!room ? (
        <div style={{ placeSelf: 'center' }}>
          <Spinner label={t('Joining the chat')} />
        </div>
      ) : pane === 'tip' && onCardTip ? (
        <CardTipPane tipping={props.tipping} onCardTip={onCardTip} />
      ) : pane === 'tip' ? (
        <TipPane {...props} balanceTokenUnits={user.balanceTokenUnits} />
      ) : pane === 'tools' ? (
        <ToolsPane {...props} isHost={standing.role === 'host'} slowModeS={room.slowModeS} />
      ) : (
        <>
          <Log entries={entries}>
            {entries.length === 0 && (
              <Text variant="small" tone="muted" align="center" style={{ margin: 'auto' }}>
                {t('Nobody has said anything yet.')}
              </Text>
            )}
            {entries.map((entry) => (
              <Line
                key={entry.sequence}
                entry={entry}
                role={role}
                own={entry.user._id === user.id}
                onModerate={onModerate}
              />
            ))}
          </Log>
          <div data-part="foot">
            <Composer {...props} slowModeS={room.slowModeS} />
          </div>
        </>
      )}
    </Root>
  );
}
