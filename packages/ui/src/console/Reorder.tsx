import { t } from '@houselights/contracts/i18n';
import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { IconButton, Stack } from '../primitives';

interface ReorderProps<T> {
  /** Names the entry in each button's label. */
  title: string;
  list: T[];
  index: number;
  onChange: (list: T[]) => void;
}

/** Moves one entry of a form's list up or down, or removes it. Its rows are keyed by their place. */
export function Reorder<T>({ title, list, index, onChange }: ReorderProps<T>): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const follow = useRef<() => void>(null);
  useLayoutEffect(() => {
    follow.current?.();
    follow.current = null;
  }, [list]);

  const others = list.filter((_, place) => place !== index);
  const move = (by: -1 | 1): void => {
    const to = index + by;
    if (to < 0 || to >= list.length) return;
    // The focus goes with the entry, so that pressing again moves the same one.
    const row = root.current?.closest('li')?.parentElement?.children[to];
    follow.current = () => row?.querySelector<HTMLElement>(`[data-move="${by}"]`)?.focus();
    onChange([...others.slice(0, to), ...list.slice(index, index + 1), ...others.slice(to)]);
  };
  return (
    <div ref={root} style={{ flexShrink: 0 }}>
      <Stack direction="row" gap={0}>
        <IconButton
          size="small"
          label={t('Move {title} up', { title })}
          data-move="-1"
          aria-disabled={index === 0}
          onClick={() => move(-1)}
        >
          <ArrowUp />
        </IconButton>
        <IconButton
          size="small"
          label={t('Move {title} down', { title })}
          data-move="1"
          aria-disabled={index === list.length - 1}
          onClick={() => move(1)}
        >
          <ArrowDown />
        </IconButton>
        <IconButton
          size="small"
          label={t('Remove {title}', { title })}
          onClick={() => onChange(others)}
        >
          <X />
        </IconButton>
      </Stack>
    </div>
  );
}
