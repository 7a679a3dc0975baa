import { t } from '@houselights/contracts/i18n';
import type { LineUp as LineUpData } from '@houselights/contracts/lineUps';
import {
  lineUpSchema,
  typedPlaces,
  type LineUpValues,
} from '@houselights/contracts/schemas/lineUps';
import { UsersRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import { Panel, Sections } from '../../backstage/Backstage/Backstage';
import type { Edits } from '../../backstage/EditForm/EditForm';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import type { Choices } from '../../backstage/Records/ChooseField';
import type { Fetched } from '../../backstage/Records/Records';
import { CheckboxField } from '../../forms';
import { Loaded } from '../../forms/Form/Loaded';
import { Button, Stack, Text } from '../../primitives';
import { Earners } from './Earners';
import { PlacesField } from './PlacesField';

export interface LineUpProps extends Fetched<LineUpData> {
  /** Saves the stars and their parts. */
  save: Edits<LineUpValues>;
  /** The stars that it could take. */
  stars: Choices;
  /** Makes it a page of its own, where it is not a section of ItemEditor. */
  page?: boolean;
}

function sourceOf({ kind, places, shared }: LineUpData): string {
  if (places.length > 0) {
    return kind === 'program'
      ? t('Its line-up shares tickets and tips, and has the stage, the stream key and the chat.')
      : t('Its line-up shares each sale.');
  }
  if (shared) return t('Its price is shared among the artists in it.');
  return kind === 'offer'
    ? t('It has no line-up of its own, so it pays as what it opens does.')
    : t('It has no line-up, so it pays its owner.');
}

function Stored({ lineUp, save, stars }: LineUpProps & { lineUp: LineUpData }): ReactNode {
  const [open, setOpen] = useState(false);
  const { places, shared, may } = lineUp;
  return (
    <Stack>
      <Text>{sourceOf(lineUp)}</Text>
      <Earners {...lineUp} />
      {may === 'nothing' ? (
        <Text variant="small" tone="muted">
          {t('Only the site’s operator can change this line-up.')}
        </Text>
      ) : (
        <Stack direction="row">
          <Button variant="secondary" onClick={() => setOpen(true)}>
            {t('Change the line-up')}
          </Button>
        </Stack>
      )}
      {open && (
        <FormDialog<LineUpValues>
          {...save}
          icon={<UsersRound />}
          title={t('Line-up')}
          message={t('It counts for sales from now on.')}
          schema={lineUpSchema()}
          initialValues={{ places: typedPlaces(places), shared: shared ?? false }}
          submitLabel={t('Save')}
          onClose={() => setOpen(false)}
        >
          {(values) => (
            <>
              {shared !== null && may === 'all' && values.places.length === 0 && (
                <CheckboxField name="shared" label={t('Share its price among the artists in it')} />
              )}
              <PlacesField known={places} stars={stars} />
            </>
          )}
        </FormDialog>
      )}
    </Stack>
  );
}

/** Who is paid for an item or an offer, with a warning for each artist in it who is not. */
export function LineUp(props: LineUpProps): ReactNode {
  const { value, onRetry, page } = props;
  const section = (
    <AccountSection
      title={page ? t('Whom a sale pays') : t('Line-up')}
      lead={t('Shares are of the price less tax. The site takes its percentage from each.')}
    >
      <Loaded value={value} skeleton={[120]} onRetry={onRetry}>
        {(lineUp) => <Stored {...props} lineUp={lineUp} />}
      </Loaded>
    </AccountSection>
  );
  if (!page) return section;
  return (
    <Panel title={t('Line-up')} lead={value.status === 'ready' && <bdi>{value.data.title}</bdi>}>
      <Sections>{section}</Sections>
    </Panel>
  );
}
