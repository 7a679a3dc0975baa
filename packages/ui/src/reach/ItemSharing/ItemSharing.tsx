import {
  EMBED_LOOKS,
  embedPath,
  embedSnippet,
  type EmbedSettings,
} from '@houselights/contracts/embeds';
import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import { SettingRow } from '../../accounts/AccountSection/SettingRow';
import { Panel, Sections } from '../../backstage/Backstage/Backstage';
import type { Fetched } from '../../backstage/Records/Records';
import { Loaded } from '../../forms/Form/Loaded';
import { Button, Notice, Page, Stack, Text } from '../../primitives';
import { type, useSite, vars } from '../../theme';
import { CopyButton } from '../../wallet/CopyButton/CopyButton';

const Snippet = styled('code')({
  ...type.small,
  padding: 12,
  borderRadius: vars.radius.medium,
  backgroundColor: vars.color.raised,
  fontFamily: 'ui-monospace, monospace',
  overflowWrap: 'anywhere',
  userSelect: 'all',
});

export interface ItemSharingProps {
  /** The video or the show. */
  item: { _id: string; title: string };
  /** Whether it is on the site. An embed of one that is not shows nothing. */
  published: boolean;
  /** Makes it a page of its own, for a host who has no studio. */
  standalone?: boolean;
  /** The websites that the operator allows. */
  sites: Fetched<EmbedSettings>;
  /** Whether a video takes comments. Leave it out for a show. */
  comments?: Fetched<{ open: boolean }> & { busy: boolean; onChange: (open: boolean) => void };
}

function Comments({
  value,
  onRetry,
  busy,
  onChange,
}: NonNullable<ItemSharingProps['comments']>): ReactNode {
  return (
    <AccountSection
      title={t('Comments')}
      lead={t('You can delete any of them on the video’s page.')}
    >
      <Loaded value={value} skeleton={[48]} onRetry={onRetry}>
        {({ open }) => (
          <SettingRow
            title={open ? t('Comments are on') : t('Comments are off')}
            detail={t('While they are off, those already written are hidden, and not deleted.')}
          >
            <Button variant="secondary" size="small" busy={busy} onClick={() => onChange(!open)}>
              {open ? t('Turn comments off') : t('Turn comments on')}
            </Button>
          </SettingRow>
        )}
      </Loaded>
    </AccountSection>
  );
}

function Snippets({
  item,
  published,
  origins,
}: Pick<ItemSharingProps, 'item' | 'published'> & EmbedSettings): ReactNode {
  const { url } = useSite();
  if (origins.length === 0)
    return (
      <Notice>
        {t(
          'No website is allowed to embed yet. An admin can add yours in the console, under Settings.',
        )}
      </Notice>
    );
  const words = {
    player: { title: t('Player'), what: t('the player’s code') },
    tickets: { title: t('Ticket button'), what: t('the ticket button’s code') },
  };
  return (
    <Stack gap={5}>
      {!published && (
        <Notice tone="warning">{t('The code works only while this is published.')}</Notice>
      )}
      {EMBED_LOOKS.map((look) => {
        const snippet = embedSnippet(url, item, look);
        return (
          <Stack key={look} gap={2}>
            <Stack direction="row" gap={2} wrap>
              <Text strong style={{ flex: '1 1 auto' }}>
                {words[look].title}
              </Text>
              {published && (
                <Button variant="ghost" size="small" href={url + embedPath(item._id, look)}>
                  {t('Preview')}
                </Button>
              )}
              <CopyButton text={snippet} what={words[look].what} />
            </Stack>
            <Snippet dir="ltr">{snippet}</Snippet>
          </Stack>
        );
      })}
      <Text variant="small" tone="muted" style={{ overflowWrap: 'anywhere' }}>
        {t('It works on these websites, and an admin can add more:')}{' '}
        <bdi dir="ltr">{origins.join(', ')}</bdi>
      </Text>
    </Stack>
  );
}

/** The sections of an item's editor that give its embed codes and, for a video, turn its comments on or off. */
export function ItemSharing({ sites, comments, standalone, ...rest }: ItemSharingProps): ReactNode {
  const sections = (
    <>
      {comments && <Comments {...comments} />}
      <AccountSection
        title={t('On your own website')}
        lead={t('Paste a code into your page. Fans pay and log in through a window of this site.')}
      >
        <Loaded value={sites.value} skeleton={[240]} onRetry={sites.onRetry}>
          {({ origins }) => <Snippets {...rest} origins={origins} />}
        </Loaded>
      </AccountSection>
    </>
  );
  if (!standalone) return sections;
  return (
    <Page width="medium">
      <Panel title={rest.item.title}>
        <Sections>{sections}</Sections>
      </Panel>
    </Page>
  );
}
