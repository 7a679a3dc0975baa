import { t } from '@houselights/contracts/i18n';
import { stockSchema } from '@houselights/contracts/schemas/studio';
import type { EditableItem, ItemSummary, NamedItem, Paged } from '@houselights/contracts/studio';
import type { ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import { EditForm, type Edits } from '../../backstage/EditForm/EditForm';
import type { Working } from '../../backstage/Records/Records';
import { Row, Rows } from '../../backstage/Records/Row';
import { SearchBox } from '../../backstage/Records/SearchBox';
import { Loaded } from '../../forms/Form/Loaded';
import { TextField } from '../../forms/TextField/TextField';
import { Button, Text } from '../../primitives';

const MOST_OFFERED = 5;

interface ChannelVideosProps extends Working {
  item: EditableItem;
  candidates: Paged<ItemSummary>;
  onToggle: (id: string, included: boolean) => void;
}

export function ChannelVideos({
  item: { videos },
  candidates,
  working,
  onToggle,
}: ChannelVideosProps): ReactNode {
  const rows = (shown: NamedItem[], adds: boolean, otherwise: string): ReactNode =>
    shown.length === 0 ? (
      <Text tone="muted">{otherwise}</Text>
    ) : (
      <Rows bare>
        {shown.map(({ _id, title }) => (
          <Row
            key={_id}
            title={title}
            actions={
              <Button
                size="small"
                variant={adds ? 'secondary' : 'ghost'}
                aria-label={adds ? t('Add {title}', { title }) : t('Remove {title}', { title })}
                busy={working.includes(_id)}
                onClick={() => onToggle(_id, adds)}
              >
                {adds ? t('Add') : t('Remove')}
              </Button>
            }
          />
        ))}
      </Rows>
    );
  return (
    <AccountSection title={t('Videos')} lead={t('Whoever buys the channel can watch all of them.')}>
      {rows(videos, false, t('It has none yet.'))}
      <SearchBox label={t('Find a video to add')} {...candidates} />
      <Loaded value={candidates.list} skeleton={[44, 44]} onRetry={candidates.onRetry}>
        {({ data }) =>
          rows(
            data
              .filter(({ _id, deleted }) => !deleted && !videos.some((video) => video._id === _id))
              .slice(0, MOST_OFFERED),
            true,
            t('No other video matches.'),
          )
        }
      </Loaded>
    </AccountSection>
  );
}

export function Stock({
  item: { sizes },
  ...form
}: { item: EditableItem } & Edits<{ stock: string }>): ReactNode {
  const stock = sizes.map((one) => `${one.size}: ${one.stock}`).join('\n');
  return (
    <AccountSection title={t('Stock')} lead={t('How many of each size are left to sell.')}>
      <EditForm
        {...form}
        compact
        schema={stockSchema()}
        initialValues={{ stock }}
        submitLabel={t('Save the stock')}
      >
        <TextField
          name="stock"
          label={t('Sizes and counts')}
          rows={4}
          hint={t('One a line, such as M: 12')}
        />
      </EditForm>
    </AccountSection>
  );
}
