import { CATEGORIES, categoryName } from '@houselights/contracts/catalogue';
import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { currencySign } from '@houselights/contracts/money';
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

export const categoryOptions = (): SelectOption[] =>
  CATEGORIES.map((value) => ({ value, label: categoryName(value) }));
export const optionsOf = (named: NamedItem[]): SelectOption[] =>
  named.map(({ _id, title }) => ({ value: _id, label: title }));

const audiences = (): SelectOption[] => [
  { value: 'free', label: t('Everyone') },
  { value: 'subscribers', label: t('Subscribers') },
  { value: 'paid', label: t('Those who buy it') },
];

function Unit({ inUse }: { inUse?: string }): ReactNode {
  const units = usePriceUnits(t('US dollars'), inUse);
  useOfferedChoice('priceIn', units);
  if (!hasTokens()) return null;
  return <SelectField name="priceIn" label={t('Priced in')} options={units} />;
}

function Terms({ access, priceIn, saved }: Draft<ItemValues> & { saved: ItemValues }): ReactNode {
  const { tokenSymbol } = useSite();
  return (
    <FieldRow>
      <SelectField name="access" label={t('Open to')} options={audiences()} />
      {access === 'paid' && <Unit inUse={saved.access === 'paid' ? saved.priceIn : undefined} />}
      {access === 'paid' && priceIn === 'price' && (
        <TextField name="price" label={t('Price')} inputMode="decimal" start={currencySign()} />
      )}
      {access === 'paid' && priceIn === 'coins' && (
        <TextField name="coins" label={t('Price')} inputMode="numeric" end={tokenSymbol} />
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
    <EditForm {...form} schema={itemSchema()} initialValues={saved} submitLabel={t('Save')} compact>
      {(values) => (
        <>
          <TextField name="title" label={kind === 'star' ? t('Stage name') : t('Title')} />
          {kind !== 'post' && <TextField name="description" label={t('Description')} rows={2} />}
          {isWritten(kind) && <MarkdownField label={kind === 'star' ? t('Bio') : t('Text')} />}
          <FieldRow>
            <SelectField
              name="category"
              label={t('Category')}
              placeholder={t('None')}
              options={categoryOptions()}
            />
            {kind === 'star' && (
              <TextField
                name="urlId"
                label={t('Page address')}
                verbatim
                hint={`${host}/${values.urlId.toLowerCase()}`}
              />
            )}
            {kind === 'venue' && <TextField name="location" label={t('Location')} />}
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
                  label={t('Star', { context: 'artist' })}
                  placeholder={t('None')}
                  options={optionsOf(choices.stars)}
                />
              )}
              {kind === 'program' && (
                <SelectField
                  name="venueId"
                  label={t('Venue')}
                  placeholder={t('None')}
                  options={optionsOf(choices.venues)}
                />
              )}
              <TextField
                name="featuredRank"
                label={t('Place in the home page’s hero')}
                inputMode="numeric"
                hint={t('1 is first. Leave it empty for none.')}
              />
            </FieldRow>
          )}
          {kind === 'video' && <CheckboxField name="is360" label={t('It is a 360° video')} />}
          {kind === 'clothes' && (
            <CheckboxField
              name="physical"
              label={t('It is sent by post')}
              hint={t('Save, then enter its sizes and stock below.')}
            />
          )}
          <CheckboxField
            name="listed"
            label={t('Show it in lists and search')}
            hint={t('Otherwise it opens only by its link.')}
          />
        </>
      )}
    </EditForm>
  );
}
