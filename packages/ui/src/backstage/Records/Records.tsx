import { DEFAULT_PAGE_SIZE, type Loadable } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import type { Paged } from '@houselights/contracts/studio';
import { ChevronLeft, ChevronRight, SearchX } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Loaded } from '../../forms/Form/Loaded';
import { Card, EmptyState, IconButton, Stack, Text, type EmptyStateProps } from '../../primitives';
import { Rows } from './Row';
import { SearchBox } from './SearchBox';

/** Something that is read whole. */
export interface Fetched<T> {
  /** Where the reading stands. */
  value: Loadable<T>;
  /** Called by "Try again". */
  onRetry: () => void;
}

export interface Listing<T> {
  /** The page that is shown, with the means to turn and search. */
  records: Paged<T>;
}

export interface Working {
  /** The ids of the rows whose buttons are busy. */
  working: string[];
}

export const LIST_SKELETON = [72, 72, 72];

interface RecordsProps<T> extends Listing<T> {
  /** Labels the search box. Without it there is none. */
  find?: string;
  empty: EmptyStateProps;
  children: (record: T) => ReactNode;
}

/** A paged list in each of its states. */
export function Records<T extends { _id: string }>({
  records,
  find,
  empty,
  children,
}: RecordsProps<T>): ReactNode {
  const { list, page, search, onPage, onRetry } = records;
  const pages =
    list.status === 'ready' ? Math.max(page, Math.ceil(list.data.total / DEFAULT_PAGE_SIZE)) : page;
  const nothing = search
    ? { icon: <SearchX />, title: t('Nothing matches'), message: t('Try fewer or other words.') }
    : empty;
  const bare = list.status === 'ready' && list.data.total === 0 && !search;
  return (
    <Stack>
      {find && !bare && <SearchBox label={find} {...records} />}
      <Loaded value={list} skeleton={LIST_SKELETON} onRetry={onRetry}>
        {({ data }) =>
          data.length === 0 ? (
            <Card padding="none">
              <EmptyState {...nothing} />
            </Card>
          ) : (
            <Rows>
              {data.map((record) => (
                <Fragment key={record._id}>{children(record)}</Fragment>
              ))}
            </Rows>
          )
        }
      </Loaded>
      {pages > 1 && (
        <Stack direction="row" justify="center">
          <IconButton
            label={t('Previous page')}
            variant="secondary"
            disabled={page === 1}
            onClick={() => onPage(page - 1)}
          >
            <ChevronLeft />
          </IconButton>
          <Text variant="small" tone="muted" numeric role="status">
            {t('Page {page} of {pages}', { page, pages })}
          </Text>
          <IconButton
            label={t('Next page')}
            variant="secondary"
            disabled={page === pages}
            onClick={() => onPage(page + 1)}
          >
            <ChevronRight />
          </IconButton>
        </Stack>
      )}
    </Stack>
  );
}
