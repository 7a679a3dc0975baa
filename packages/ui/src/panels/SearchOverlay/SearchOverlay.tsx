import type { Loadable } from '@houselights/contracts/api';
import { MAX_SEARCH_LENGTH, type Item } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import Dialog from '@mui/material/Dialog';
import { styled } from '@mui/material/styles';
import { History, Search, SearchX, X } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import {
  Button,
  Chip,
  EmptyState,
  FailedState,
  IconButton,
  Spinner,
  Stack,
  Text,
  VisuallyHidden,
} from '../../primitives';
import { down, vars } from '../../theme';
import { useCloseOnBack } from '../../theme/visit';
import { SearchResult } from './SearchResult';

const Root = styled(Dialog)({
  '& .MuiDialog-container': { alignItems: 'flex-start' },
  '& .MuiDialog-paper': {
    width: 720,
    maxWidth: '100%',
    maxHeight: '80dvh',
    margin: '10dvh 16px 0',
    overflow: 'hidden',
    [down.sm]: { height: '100%', maxHeight: 'none', margin: 0, border: 0, borderRadius: 0 },
  },
});

const Field = styled('div')({
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  padding: '10px 10px 10px 20px',
  borderBottom: `2px solid ${vars.color.border}`,
  color: vars.color.textMuted,
  '&:has(input:focus)': { borderColor: vars.color.accent },
  '& input': {
    flex: 1,
    minWidth: 0,
    height: 44,
    border: 0,
    outline: 'none',
    background: 'none',
    color: vars.color.text,
    fontSize: '1.125rem',
    '&::placeholder': { color: vars.color.textMuted },
  },
});

const Body = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'start',
  gap: 8,
  minHeight: 160,
  padding: 12,
  overflowY: 'auto',
  outlineOffset: -4,
  '& .inset': { padding: '8px 8px 0' },
});

export interface SearchOverlayProps {
  /** Whether it is shown. */
  open: boolean;
  /** What is typed. */
  query: string;
  /** The matches for a query that is not blank. */
  results: Loadable<readonly Item[]>;
  /** Earlier queries, newest first, offered while the field is blank. */
  recentSearches: readonly string[];
  /** New videos, offered while the field is blank. */
  suggestions?: readonly Item[];
  /** Called on every keystroke, and when a recent search is picked. */
  onQueryChange: (query: string) => void;
  /** Called with the chosen item. Remember the query, go to the item's page and close. */
  onChoose: (item: Item) => void;
  /** Called by "Clear" beside the recent searches. */
  onClearRecent?: () => void;
  /** Called by "Try again". */
  onRetry?: () => void;
  /** Called by Escape, Back, the backdrop and the close button. */
  onClose: () => void;
}

/** What the header's search icon opens. Results come as you type; the arrow keys and Enter choose one. */
export function SearchOverlay({
  open,
  query,
  results,
  recentSearches,
  suggestions = [],
  onQueryChange,
  onChoose,
  onClearRecent,
  onRetry,
  onClose,
}: SearchOverlayProps): ReactNode {
  const id = useId();
  const [input, setInput] = useState<HTMLInputElement | null>(null);
  const [activeId, setActiveId] = useState<string>();
  // The last matches stay while the next load, so that the list does not flicker under the typing.
  const [found, setFound] = useState<readonly Item[]>([]);
  const blank = query.trim() === '';
  const fresh = blank ? [] : results.status === 'ready' ? results.data : null;
  if (
    fresh &&
    (fresh.length !== found.length || fresh.some((item, at) => item._id !== found[at]?._id))
  )
    setFound(fresh);

  const status = blank ? 'blank' : results.status;
  const items = blank ? suggestions : status === 'failed' ? [] : (fresh ?? found);
  const active =
    items.find((item) => item._id === activeId) ?? (status === 'ready' ? items[0] : undefined);

  useEffect(() => {
    if (activeId) document.getElementById(id + activeId)?.scrollIntoView({ block: 'nearest' });
  }, [id, activeId]);

  // Enter, pressed before the matches have come, chooses the first when they do.
  const entered = useRef(false);
  const settle = useEffectEvent(() => {
    if (entered.current && open && status === 'ready' && active) onChoose(active);
    entered.current = false;
  });
  useEffect(() => settle(), [status, open]);
  useCloseOnBack(open, onClose);

  const change = (next: string): void => {
    entered.current = false;
    setActiveId(undefined);
    onQueryChange(next);
    input?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') {
      event.preventDefault();
      entered.current = !active && status === 'loading';
      return active && onChoose(active);
    }
    const at = active ? items.indexOf(active) : -1;
    const to = { ArrowDown: (at + 1) % items.length, ArrowUp: Math.max(at, 0) - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    setActiveId(items.at(to)?._id);
  };

  return (
    <Root
      open={open}
      onClose={() => onClose()}
      slotProps={{ paper: { 'aria-label': t('Search') } }}
    >
      <Field>
        {status === 'loading' ? <Spinner size={22} /> : <Search size={22} />}
        <input
          ref={setInput}
          autoFocus
          role="combobox"
          aria-label={t('Search')}
          aria-autocomplete="list"
          aria-expanded={items.length > 0}
          aria-controls={items.length > 0 ? id : undefined}
          aria-activedescendant={active && id + active._id}
          autoComplete="off"
          enterKeyHint="search"
          maxLength={MAX_SEARCH_LENGTH}
          placeholder={t('Shows, stars, videos…')}
          dir={blank ? undefined : 'auto'}
          value={query}
          onChange={(event) => change(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <IconButton label={t('Close')} onClick={() => onClose()}>
          <X />
        </IconButton>
      </Field>
      <Body tabIndex={0} role="group" aria-label={t('Matches', { context: 'search results' })}>
        {blank && recentSearches.length > 0 && (
          <Stack gap={2} className="inset">
            <Text as="h2" variant="overline" tone="muted">
              {t('Recent searches')}
            </Text>
            <Stack direction="row" gap={2} wrap>
              {recentSearches.map((recent) => (
                <Chip key={recent} icon={<History />} onClick={() => change(recent)}>
                  <bdi>{recent}</bdi>
                </Chip>
              ))}
              {onClearRecent && (
                <Button
                  variant="ghost"
                  size="small"
                  onClick={() => {
                    onClearRecent();
                    input?.focus();
                  }}
                >
                  {t('Clear', { context: 'verb' })}
                </Button>
              )}
            </Stack>
          </Stack>
        )}
        {blank &&
          (items.length > 0 ? (
            <Text as="h2" className="inset" variant="overline" tone="muted">
              {t('Just added')}
            </Text>
          ) : (
            <Text className="inset" tone="muted">
              {t('Type a title, a name or a kind of music.')}
            </Text>
          ))}
        {items.length > 0 && (
          <div id={id} role="listbox" aria-label={blank ? t('Just added') : t('Results')}>
            {items.map((item) => (
              <SearchResult
                key={item._id}
                id={id + item._id}
                item={item}
                active={item === active}
                onChoose={onChoose}
              />
            ))}
          </div>
        )}
        {status === 'ready' && items.length === 0 && (
          <EmptyState
            icon={<SearchX />}
            title={t('Nothing for “{query}”', { query: query.trim() })}
            message={t('Try fewer words, or an artist’s name.')}
          />
        )}
        {!blank && results.status === 'failed' && (
          <FailedState
            title={t('Search didn’t answer')}
            message={results.message}
            onRetry={onRetry}
          />
        )}
      </Body>
      <VisuallyHidden role="status">
        {status === 'ready' &&
          t('{count, plural, one {# found} other {# found}}', { count: items.length })}
      </VisuallyHidden>
    </Root>
  );
}
