import type { Loadable } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import type { NamedOffer } from '@houselights/contracts/offers';
import { useState, type ReactNode } from 'react';
import { Fieldset } from '../../forms/Form/layout';
import { Loaded } from '../../forms/Form/Loaded';
import { useFormField } from '../../forms/Form/useFormField';
import { Button, Stack, Text } from '../../primitives';
import { SearchBox } from './SearchBox';

const MOST_OFFERED = 5;

/** A list that is narrowed by searching. */
export interface Choices {
  /** What matches `search`. */
  value: Loadable<NamedOffer[]>;
  search: string;
  onSearch: (words: string) => void;
  onRetry: () => void;
}

interface ChooseFieldProps {
  /** The key in the form's values, which holds a list of ids. */
  name: string;
  label: string;
  /** Labels the search box. */
  find: string;
  /** What it means that nothing is chosen. */
  none?: string;
  choices: Choices;
  /** Names what the form opens with. */
  known?: NamedOffer[];
  /** Is always part of it, and stands first. */
  fixed?: NamedOffer;
}

interface LineProps {
  title: string;
  /** It is not chosen yet. */
  offered?: boolean;
  children?: ReactNode;
}

function Line({ title, offered, children }: LineProps): ReactNode {
  return (
    <Stack direction="row" gap={3} justify="space-between" style={{ minHeight: 36 }}>
      <Text strong={!offered} style={{ minWidth: 0 }}>
        <bdi>{title}</bdi>
      </Text>
      <div style={{ flexShrink: 0 }}>{children}</div>
    </Stack>
  );
}

/** Use it inside a Form to choose several things from a long list. */
export function ChooseField(props: ChooseFieldProps): ReactNode {
  const { name, label, find, none, choices, known = [], fixed } = props;
  const { value: ids, error, setValue } = useFormField<string[]>(name);
  const [added, setAdded] = useState<NamedOffer[]>([]);
  const chosen = ids.flatMap((id) => [...added, ...known].find(({ _id }) => _id === id) ?? []);
  const offer = (all: NamedOffer[]): ReactNode => {
    const others = all.filter(({ _id }) => _id !== fixed?._id && !ids.includes(_id));
    if (others.length === 0) return <Text tone="muted">{t('Nothing else matches.')}</Text>;
    return others.slice(0, MOST_OFFERED).map((one) => (
      <Line key={one._id} title={one.title} offered>
        <Button
          size="small"
          variant="secondary"
          aria-label={t('Add {title}', { title: one.title })}
          onClick={() => {
            setAdded([...added, one]);
            setValue([...ids, one._id]);
          }}
        >
          {t('Add')}
        </Button>
      </Line>
    ));
  };
  return (
    <Fieldset aria-invalid={Boolean(error)}>
      <legend>{label}</legend>
      <Stack gap={2}>
        {fixed && <Line title={fixed.title} />}
        {chosen.map(({ _id, title }) => (
          <Line key={_id} title={title}>
            <Button
              size="small"
              variant="ghost"
              aria-label={t('Remove {title}', { title })}
              onClick={() => setValue(ids.filter((id) => id !== _id))}
            >
              {t('Remove')}
            </Button>
          </Line>
        ))}
        {none && ids.length === 0 && <Text tone="muted">{none}</Text>}
        {error && (
          <Text variant="small" tone="danger" role="alert">
            {error}
          </Text>
        )}
        <SearchBox label={find} {...choices} />
        <Loaded value={choices.value} skeleton={[36, 36]} onRetry={choices.onRetry}>
          {offer}
        </Loaded>
      </Stack>
    </Fieldset>
  );
}
