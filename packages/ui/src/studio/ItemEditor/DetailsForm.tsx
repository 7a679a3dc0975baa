import { CATEGORIES } from '@houselights/contracts/catalogue';
import { itemSchema } from '@houselights/contracts/schemas/studio';
import {
  isWritten,
  type EditableItem,
  type ItemValues,
  type NamedItem,
} from '@houselights/contracts/studio';
import type { ReactNode } from 'react';
import { EditForm, type Edits } from '../../backstage/EditForm/EditForm';
import { CheckboxField } from '../../forms/CheckboxField/CheckboxField';
import type { Draft } from '../../forms/Form/Form';
import { FieldRow } from '../../forms/Form/layout';
import type { SelectOption } from '../../forms/Select/Select';
import { useOfferedChoice } from '../../forms/Form/useOfferedChoice';
import { MadeFreeNotice } from '../../hosting/MadeFreeNotice';
import { usePriceUnits } from '../../hosting/usePriceUnits';
import { SelectField } from '../../forms/SelectField/SelectField';
import { TextField } from '../../forms/TextField/TextField';
import { useSite } from '../../theme';
import { MarkdownField } from './MarkdownField';

export const CATEGORY_OPTIONS = CATEGORIES.map((value) => ({ value, label: value }));
export const optionsOf = (named: NamedItem[]): SelectOption[] =>
  named.map(({ _id, title }) => ({ value: _id, label: title }));

const ACCESS = [
  { value: 'free', label: 'Everyone' },
  { value: 'subscribers', label: 'Subscribers' },
  { value: 'paid', label: 'Those who buy it' },
];

function Unit({ inUse }: { inUse?: string }): ReactNode {
  const units = usePriceUnits('US dollars', inUse);
  useOfferedChoice('priceIn', units);
  return <SelectField name="priceIn" label="Priced in" options={units} />;
}

function Terms({ access, priceIn, saved }: Draft<ItemValues> & { saved: ItemValues }): ReactNode {
  const { tokenSymbol } = useSite();
  return (
    <FieldRow>
      <SelectField name="access" label="Open to" options={ACCESS} />
      {access === 'paid' && <Unit inUse={saved.access === 'paid' ? saved.priceIn : undefined} />}
      {access === 'paid' && priceIn === 'price' && (
        <TextField name="price" label="Price" inputMode="decimal" start="$" />
      )}
      {access === 'paid' && priceIn === 'coins' && (
        <TextField name="coins" label="Price" inputMode="numeric" end={tokenSymbol} />
      )}
    </FieldRow>
  );
}

export function DetailsForm({
  item: { kind, values: saved, choices },
  ...form
}: { item: EditableItem; onUnsaved: (unsaved: boolean) => void } & Edits<ItemValues>): ReactNode {
  const host = useSite().url.replace(/^https?:\/\//, '');
  return (
    <EditForm {...form} schema={itemSchema()} initialValues={saved} submitLabel="Save" compact>
      {(values) => (
        <>
          <TextField name="title" label={kind === 'star' ? 'Stage name' : 'Title'} />
          {kind !== 'post' && <TextField name="description" label="Description" rows={2} />}
          {isWritten(kind) && <MarkdownField label={kind === 'star' ? 'Bio' : 'Text'} />}
          <FieldRow>
            <SelectField
              name="category"
              label="Category"
              placeholder="None"
              options={CATEGORY_OPTIONS}
            />
            {kind === 'star' && (
              <TextField
                name="urlId"
                label="Page address"
                verbatim
                hint={`${host}/${values.urlId.toLowerCase()}`}
              />
            )}
            {kind === 'venue' && <TextField name="location" label="Location" />}
          </FieldRow>
          {!isWritten(kind) && <Terms {...values} saved={saved} />}
          {kind === 'program' && saved.access === 'paid' && values.access === 'free' && (
            <MadeFreeNotice />
          )}
          {choices && (
            <FieldRow>
              {kind !== 'star' && (
                <SelectField
                  name="starId"
                  label="Star"
                  placeholder="None"
                  options={optionsOf(choices.stars)}
                />
              )}
              {kind === 'program' && (
                <SelectField
                  name="venueId"
                  label="Venue"
                  placeholder="None"
                  options={optionsOf(choices.venues)}
                />
              )}
              <TextField
                name="featuredRank"
                label="Place in the home page’s hero"
                inputMode="numeric"
                hint="1 is first. Leave it empty for none."
              />
            </FieldRow>
          )}
          {kind === 'video' && <CheckboxField name="is360" label="It is a 360° video" />}
          {kind === 'clothes' && (
            <CheckboxField
              name="physical"
              label="It is sent by post"
              hint="Save, then enter its sizes and stock below."
            />
          )}
          <CheckboxField
            name="listed"
            label="Show it in lists and search"
            hint="Otherwise it opens only by its link."
          />
        </>
      )}
    </EditForm>
  );
}
