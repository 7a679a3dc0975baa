import { t } from '@houselights/contracts/i18n';
import { MOST_IN_LINE_UP, type LineUp } from '@houselights/contracts/lineUps';
import type { NamedOffer } from '@houselights/contracts/offers';
import { partsOf, type LineUpValues } from '@houselights/contracts/schemas/lineUps';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Choices } from '../../backstage/Records/ChooseField';
import { SearchBox } from '../../backstage/Records/SearchBox';
import { TextField } from '../../forms';
import { Fieldset } from '../../forms/Form/layout';
import { Loaded } from '../../forms/Form/Loaded';
import { useFormField } from '../../forms/Form/useFormField';
import { Button, IconButton, Stack, Text } from '../../primitives';
import { asPercent } from './Earners';

const MOST_OFFERED = 5;

interface PlacesFieldProps {
  /** Names the stars that the form opens with. */
  known: LineUp['places'];
  stars: Choices;
}

/** The stars of a line-up with their parts, and a search for more. */
export function PlacesField({ known, stars }: PlacesFieldProps): ReactNode {
  const { value: places, error, setValue } = useFormField<LineUpValues['places']>('places');
  const [seen, setSeen] = useState<NamedOffer[]>(() =>
    known.map(({ starId, title }) => ({ _id: starId, title })),
  );
  const titleOf = (id: string): string =>
    (known.find(({ starId }) => starId === id) ?? seen.find(({ _id }) => _id === id))?.title ?? '';
  const whole = places.reduce((sum, { parts }) => sum + (partsOf(parts) || 0), 0);

  const offer = (all: NamedOffer[]): ReactNode => {
    const others = all.filter(({ _id }) => !places.some(({ starId }) => starId === _id));
    if (others.length === 0) return <Text tone="muted">{t('Nothing else matches.')}</Text>;
    return others.slice(0, MOST_OFFERED).map((star) => (
      <Stack key={star._id} direction="row" gap={3} justify="space-between">
        <Text style={{ minWidth: 0 }}>
          <bdi>{star.title}</bdi>
        </Text>
        <Button
          size="small"
          variant="secondary"
          style={{ flexShrink: 0 }}
          aria-label={t('Add {title}', { title: star.title })}
          onClick={() => {
            setSeen([...seen, star]);
            setValue([...places, { starId: star._id, parts: places.at(-1)?.parts ?? '1' }]);
          }}
        >
          {t('Add')}
        </Button>
      </Stack>
    ));
  };

  return (
    <Fieldset aria-invalid={Boolean(error)}>
      <legend>{t('Stars and their parts')}</legend>
      <Stack gap={3}>
        <Text variant="small" tone="muted">
          {t('Give percentages, or any whole numbers: 2 and 1 make two thirds and one third.')}
        </Text>
        {places.map(({ starId, parts }, at) => (
          <Stack key={starId} direction="row" gap={2} style={{ alignItems: 'flex-end' }}>
            <div style={{ flex: 1, minWidth: 0 }}>
              <TextField
                name={`places.${at}.parts`}
                label={titleOf(starId)}
                inputMode="numeric"
                end={partsOf(parts) > 0 && asPercent(partsOf(parts) / whole)}
              />
            </div>
            <IconButton
              label={t('Remove {title}', { title: titleOf(starId) })}
              onClick={() => setValue(places.filter((place) => place.starId !== starId))}
            >
              <X />
            </IconButton>
          </Stack>
        ))}
        {error && (
          <Text variant="small" tone="danger" role="alert">
            {error}
          </Text>
        )}
        {places.length < MOST_IN_LINE_UP && (
          <Stack gap={2} style={{ marginTop: 12 }}>
            <SearchBox label={t('Find a star')} {...stars} />
            <Loaded value={stars.value} skeleton={[36, 36]} onRetry={stars.onRetry}>
              {offer}
            </Loaded>
          </Stack>
        )}
      </Stack>
    </Fieldset>
  );
}
