import type { InboxMessage } from '@houselights/contracts/accounts';
import type { Loadable } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { ChevronDown, Inbox, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../forms/Form/Loaded';
import { Button, EmptyState, Link, LocalTime, Page, Stack, Text } from '../../primitives';
import { useSite, vars } from '../../theme';
import { rich } from '../../theme/rich';

const Letter = styled('details')({
  border: `1px solid ${vars.color.border}`,
  borderRadius: vars.radius.medium,
  backgroundColor: vars.color.surface,
  overflowWrap: 'anywhere',
  '& summary': {
    display: 'flex',
    alignItems: 'center',
    gap: 16,
    padding: '16px 20px',
    borderRadius: 'inherit',
    cursor: 'pointer',
  },
  '& summary > span': { display: 'grid', flex: 1 },
  '&[open] summary > svg': { rotate: '180deg' },
  '& > p': { padding: 20, borderTop: `1px solid ${vars.color.border}`, whiteSpace: 'pre-wrap' },
});

/** The text part with its addresses as links; those on this site open in this tab. */
function linked(text: string, siteUrl: string): ReactNode {
  return text.split(/(https?:\/\/[^\s<>]*[^\s<>.,)])/).map((part, index) => {
    if (index % 2 === 0) return part;
    return (
      <Link
        key={index}
        dir="ltr"
        href={part.startsWith(`${siteUrl}/`) ? part.slice(siteUrl.length) : part}
      >
        {part}
      </Link>
    );
  });
}

export interface InboxScreenProps {
  /** Newest first; the newest is shown open. */
  messages: Loadable<InboxMessage[]>;
  /** The address that the list is narrowed to. */
  to?: string | null;
  /** Fetches the list again. */
  onRefresh: () => void;
}

/** The demo's inbox, which holds the mail that a real site would send. */
export function InboxScreen({ messages, to, onRefresh }: InboxScreenProps): ReactNode {
  const { url } = useSite();
  return (
    <Page
      width="prose"
      title={t('Demo inbox')}
      lead={
        to
          ? t('Mail that a real site would have sent to {email}.', { email: to })
          : t('Mail that a real site would have sent.')
      }
      actions={
        <Button variant="secondary" icon={<RotateCw />} onClick={() => onRefresh()}>
          {t('Refresh')}
        </Button>
      }
    >
      <Loaded value={messages} skeleton={[200, 78, 78]} onRetry={onRefresh}>
        {(letters) => (
          <Stack gap={3}>
            {letters.length === 0 && (
              <EmptyState
                icon={<Inbox />}
                title={t('No mail yet')}
                message={t('Confirmation links, codes and receipts arrive here.')}
              />
            )}
            {letters.map((letter, index) => (
              <Letter key={letter._id} open={index === 0}>
                <summary>
                  <span>
                    <Text as="span" strong>
                      <bdi>{letter.subject}</bdi>
                    </Text>
                    <Text as="span" variant="small" tone="muted">
                      {rich('To {email} · {when}', {
                        email: letter.to,
                        when: <LocalTime instant={letter.sentAt} format="relative" />,
                      })}
                    </Text>
                  </span>
                  <ChevronDown size={20} />
                </summary>
                <p dir="auto">{linked(letter.text, url)}</p>
              </Letter>
            ))}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
