import { categoryName } from '@houselights/contracts/catalogue';
import {
  SHELF_KINDS,
  type HomeShelf,
  type PickedItem,
  type ShelfValues,
} from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { shelfSchema } from '@houselights/contracts/schemas/console';
import { KIND_NAMES } from '@houselights/contracts/studio';
import { ArrowDown, ArrowUp, Plus, Rows3 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { editsOf, type Edits } from '../../backstage/EditForm/EditForm';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { Facts } from '../../backstage/Records/Facts';
import { LIST_SKELETON, type Fetched, type Working } from '../../backstage/Records/Records';
import { Row, Rows } from '../../backstage/Records/Row';
import { CheckboxField, SelectField, TextField } from '../../forms';
import { Loaded } from '../../forms/Form/Loaded';
import { Badge, Button, Card, EmptyState, IconButton } from '../../primitives';
import { categoryOptions } from '../../studio/ItemEditor/DetailsForm';
import { Picker, type Candidates } from './Picker';

const BLANK: ShelfValues = {
  title: '',
  kind: 'video',
  sort: '',
  category: '',
  published: true,
  picked: false,
  itemIds: [],
};
const orders = (): Record<ShelfValues['sort'], string> => ({
  '': t('In the usual order'),
  newest: t('Newest first'),
  popular: t('Most popular first'),
  title: t('By title'),
});

function RuleFields(): ReactNode {
  return (
    <>
      <SelectField
        name="kind"
        label={t('It holds')}
        options={SHELF_KINDS.map((kind) => ({ value: kind, label: KIND_NAMES[kind].many }))}
      />
      <SelectField
        name="category"
        label={t('Category')}
        placeholder={t('All')}
        options={categoryOptions()}
      />
      <SelectField
        name="sort"
        label={t('Order', { context: 'sorting' })}
        options={Object.entries(orders()).map(([sort, label]) => ({ value: sort, label }))}
      />
    </>
  );
}

export interface ShelvesProps extends Fetched<HomeShelf[]>, Working {
  /** Saves one; a null id adds it. */
  save: Edits<ShelfValues & { id: string | null }>;
  /** Moves one up (-1) or down. */
  onShift: (id: string, by: -1 | 1) => void;
  /** Deletes one. */
  onDelete: (id: string) => void;
  /** The catalogue, one kind at a time. Without it, items cannot be picked by hand. */
  candidates?: Candidates;
}

/** The rows of the home page. */
export function Shelves({
  value,
  onRetry,
  working,
  save,
  onShift,
  onDelete,
  candidates,
}: ShelvesProps): ReactNode {
  const [editing, setEditing] = useState<{
    id: string | null;
    values: ShelfValues;
    items?: PickedItem[];
  } | null>(null);
  return (
    <Panel
      title={t('Home shelves')}
      lead={t(
        'Each fills itself or holds what you pick, and hides while it is empty. An item’s own editor puts it in the hero.',
      )}
      actions={
        <Button icon={<Plus />} onClick={() => setEditing({ id: null, values: BLANK })}>
          {t('New shelf')}
        </Button>
      }
    >
      <Loaded value={value} skeleton={LIST_SKELETON} onRetry={onRetry}>
        {(shelves) =>
          shelves.length === 0 ? (
            <Card padding="none">
              <EmptyState
                icon={<Rows3 />}
                title={t('No shelves')}
                message={t('The home page shows only its hero.')}
              />
            </Card>
          ) : (
            <Rows>
              {shelves.map(({ _id, items = [], ...values }, index) => (
                <Row
                  key={_id}
                  title={values.title}
                  badges={!values.published && <Badge>{t('Hidden')}</Badge>}
                  detail={
                    <Facts
                      of={
                        values.picked
                          ? [
                              t('Picked by hand'),
                              t('{count, plural, one {# item shown} other {# items shown}}', {
                                count: items.filter(({ shown }) => shown).length,
                              }),
                            ]
                          : [
                              KIND_NAMES[values.kind].many,
                              categoryName(values.category),
                              orders()[values.sort],
                            ]
                      }
                    />
                  }
                  actions={
                    <>
                      <IconButton
                        size="small"
                        label={t('Move {title} up', { title: values.title })}
                        disabled={index === 0}
                        onClick={() => onShift(_id, -1)}
                      >
                        <ArrowUp />
                      </IconButton>
                      <IconButton
                        size="small"
                        label={t('Move {title} down', { title: values.title })}
                        disabled={index === shelves.length - 1}
                        onClick={() => onShift(_id, 1)}
                      >
                        <ArrowDown />
                      </IconButton>
                      <Button
                        size="small"
                        variant="secondary"
                        onClick={() =>
                          setEditing({ id: _id, values: { ...BLANK, ...values }, items })
                        }
                      >
                        {t('Edit')}
                      </Button>
                      <ConfirmButton
                        variant="ghost"
                        busy={working.includes(_id)}
                        question={t('Delete “{title}”?', { title: values.title })}
                        message={t('What is on it stays in the catalogue.')}
                        onConfirm={() => onDelete(_id)}
                      >
                        {t('Delete')}
                      </ConfirmButton>
                    </>
                  }
                />
              ))}
            </Rows>
          )
        }
      </Loaded>
      {editing && (
        <FormDialog<ShelfValues>
          icon={<Rows3 />}
          title={editing.id ? t('Edit shelf') : t('New shelf')}
          schema={shelfSchema()}
          initialValues={editing.values}
          submitLabel={t('Save')}
          {...editsOf<ShelfValues, string | null>(editing.id, save)}
          onClose={() => setEditing(null)}
        >
          {({ picked }) => (
            <>
              <TextField name="title" label={t('Title')} />
              {candidates && <CheckboxField name="picked" label={t('Pick its items by hand')} />}
              {picked ? (
                candidates && <Picker saved={editing.items ?? []} candidates={candidates} />
              ) : (
                <RuleFields />
              )}
              <CheckboxField name="published" label={t('Show it on the home page')} />
            </>
          )}
        </FormDialog>
      )}
    </Panel>
  );
}
