import { t } from '@houselights/contracts/i18n';
import type { PageLink } from '@houselights/contracts/site';
import { styled } from '@mui/material/styles';
import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Select, TextField } from '../../forms';
import { useFormField } from '../../forms/Form/useFormField';
import { Button, Notice, Stack, Text } from '../../primitives';
import { vars } from '../../theme';
import { Reorder } from '../Reorder';

export const PlainList = styled('ol')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  margin: 0,
  padding: 0,
  listStyle: 'none',
});

const Entry = styled('li')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'start',
  justifyContent: 'flex-end',
  gap: '8px 12px',
  paddingBlock: 12,
  borderBottom: `1px solid ${vars.color.border}`,
  '&:first-of-type': { paddingTop: 0 },
  '& > .MuiTextField-root': { flex: '1 1 9rem', minWidth: 0 },
  // Level with the inputs, under their labels.
  '& > :last-child': { marginTop: 30 },
});

/** A page that a link can lead to. A `standard` one needs no name of the operator's. */
export interface Place extends PageLink {
  standard: boolean;
}

interface LinkListProps {
  /** Of the list, in the form's values. */
  name: string;
  most: number;
  places: Place[];
}

export function LinkList({ name, most, places }: LinkListProps): ReactNode {
  const { value: links, error, setValue } = useFormField<PageLink[]>(name);
  const add = (href: string): void => {
    const place = places.find((one) => one.href === href);
    setValue([...links, { href, title: place?.standard === false ? place.title : '' }]);
  };
  return (
    <Stack gap={4}>
      <PlainList>
        {links.map(({ href, title }, index) => {
          const usual = places.find((place) => place.standard && place.href === href)?.title;
          const called = title || usual || t('Link {number}', { number: index + 1 });
          return (
            <Entry key={index}>
              <TextField name={`${name}[${index}].title`} label={t('Name')} placeholder={usual} />
              <TextField
                name={`${name}[${index}].href`}
                label={t('Link')}
                inputMode="url"
                verbatim
              />
              <Reorder title={called} list={links} index={index} onChange={setValue} />
            </Entry>
          );
        })}
      </PlainList>
      {error && <Notice tone="error">{error}</Notice>}
      {links.length >= most ? (
        <Text variant="small" tone="muted">
          {t(
            '{most, plural, one {This list holds # link at most.} other {This list holds # links at most.}}',
            {
              most,
            },
          )}
        </Text>
      ) : (
        <Stack direction="row" gap={3} align="flex-end" wrap>
          <div style={{ flex: '1 1 12rem', minWidth: 0 }}>
            <Select
              label={t('Add a page of this site')}
              value=""
              placeholder={t('Choose one')}
              options={places
                .filter((place) => !links.some(({ href }) => href === place.href))
                .map(({ href, title }) => ({ value: href, label: title }))}
              onChange={add}
            />
          </div>
          <Button variant="secondary" icon={<Link2 />} onClick={() => add('')}>
            {t('Add another link')}
          </Button>
        </Stack>
      )}
    </Stack>
  );
}
