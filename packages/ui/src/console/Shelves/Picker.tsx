import type { ItemKind } from '@houselights/contracts/catalogue';
import { MAX_PICKED, SHELF_KINDS, type PickedItem } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { KIND_NAMES, type ItemSummary, type Paged } from '@houselights/contracts/studio';
import { styled } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';
import { SearchBox } from '../../backstage/Records/SearchBox';
import { Select } from '../../forms';
import { Loaded } from '../../forms/Form/Loaded';
import { useFormField } from '../../forms/Form/useFormField';
import { Badge, Button, Notice, Stack, Text } from '../../primitives';
import { vars } from '../../theme';
import { Reorder } from '../Reorder';

const MOST_OFFERED = 5;

const List = styled('ol')({
  margin: 0,
  padding: 0,
  listStyle: 'none',
  '& > li': { display: 'flex', alignItems: 'center', gap: 8, minHeight: 48, paddingBlock: 4 },
  '& > li + li': { borderTop: `1px solid ${vars.color.border}` },
  '& > li > p': { flex: 1, minWidth: 0, overflowWrap: 'anywhere' },
});

export type Candidates = Paged<ItemSummary> & { kind: ItemKind; onKind: (kind: ItemKind) => void };

const Title = ({ title, shown }: Omit<PickedItem, '_id'>): ReactNode => (
  <Text>
    <bdi>{title}</bdi> {!shown && <Badge>{t('Not shown now')}</Badge>}
  </Text>
);

/** A form's `itemIds`. `saved` describes those that it began with. */
export function Picker({
  saved,
  candidates,
}: {
  saved: PickedItem[];
  candidates: Candidates;
}): ReactNode {
  const { value: ids, error, setValue } = useFormField<string[]>('itemIds');
  const [known, setKnown] = useState(saved);
  const offer = (found: ItemSummary[]): ReactNode => {
    const others = found
      .filter(({ _id, deleted }) => !deleted && !ids.includes(_id))
      .slice(0, MOST_OFFERED)
      .map(({ _id, title, standing }) => ({ _id, title, shown: standing === 'published' }));
    if (others.length === 0) return <Text tone="muted">{t('Nothing matches')}</Text>;
    return (
      <List>
        {others.map((item) => (
          <li key={item._id}>
            <Title {...item} />
            <Button
              size="small"
              variant="secondary"
              aria-label={t('Add {title}', { title: item.title })}
              onClick={() => {
                setKnown([...known, item]);
                setValue([...ids, item._id]);
              }}
            >
              {t('Add')}
            </Button>
          </li>
        ))}
      </List>
    );
  };
  return (
    <Stack gap={3}>
      {ids.length === 0 ? (
        <Text tone="muted">{t('It has none yet.')}</Text>
      ) : (
        <List aria-label={t('On the shelf')}>
          {ids.map((id, index) => {
            const gone = { title: t('A deleted item'), shown: false };
            const item = known.find(({ _id }) => _id === id) ?? gone;
            return (
              <li key={index}>
                <Title {...item} />
                <Reorder title={item.title} list={ids} index={index} onChange={setValue} />
              </li>
            );
          })}
        </List>
      )}
      {error && <Notice tone="error">{error}</Notice>}
      {ids.length >= MAX_PICKED ? (
        <Text tone="muted">
          {t(
            '{count, plural, one {A shelf holds # item at most.} other {A shelf holds # items at most.}}',
            { count: MAX_PICKED },
          )}
        </Text>
      ) : (
        <>
          <Select
            label={t('Add from')}
            value={candidates.kind}
            options={SHELF_KINDS.map((kind) => ({ value: kind, label: KIND_NAMES[kind].many }))}
            onChange={(kind) => candidates.onKind(kind as ItemKind)}
          />
          <SearchBox label={t('Find an item to add')} {...candidates} />
          <Loaded value={candidates.list} skeleton={[44, 44]} onRetry={candidates.onRetry}>
            {({ data }) => offer(data)}
          </Loaded>
        </>
      )}
    </Stack>
  );
}
