import { t, voice } from '@houselights/contracts/i18n';
import { decimalMark } from '@houselights/contracts/money';
import { country as countryRule, refuse } from '@houselights/contracts/schemas/fields';
import { taxRateSchema, type TaxRateValues } from '@houselights/contracts/schemas/tax';
import { ELSEWHERE, formatTaxPercent, type TaxRate } from '@houselights/contracts/tax';
import { Percent, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import type { Edits } from '../../backstage/EditForm/EditForm';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { Facts } from '../../backstage/Records/Facts';
import type { Working } from '../../backstage/Records/Records';
import { Row, Rows } from '../../backstage/Records/Row';
import { CountryField, FieldRow, TextField } from '../../forms';
import { nameOf } from '../../forms/CountryPicker/countryNames';
import type { CountrySource } from '../../forms/CountryPicker/CountryPicker';
import { Button, Card, EmptyState } from '../../primitives';

export interface RateActs extends CountrySource, Working {
  /** Adds or changes one country's rates. */
  rate: Edits<TaxRateValues>;
  /** Removes them. The admin has confirmed by then. */
  onRemove: (country: string) => void;
}

const placeName = (code: string): string =>
  code === ELSEWHERE ? t('Everywhere else') : nameOf({ code, name: code }, voice().locale);

const asTyped = (percent: number): string => String(percent).replace('.', decimalMark());

function inOrder(rates: TaxRate[]): TaxRate[] {
  const { compare } = new Intl.Collator(voice().locale);
  const last = ({ country }: TaxRate): number => Number(country === ELSEWHERE);
  return [...rates].sort(
    (a, b) => last(a) - last(b) || compare(placeName(a.country), placeName(b.country)),
  );
}

/** `home` is the country that a new rate's form opens on. */
export function Rates({
  rates,
  home,
  rate,
  working,
  onRemove,
  countries,
  onLoadCountries,
}: RateActs & { rates: TaxRate[]; home: string }): ReactNode {
  const [editing, setEditing] = useState<{ values: TaxRateValues; picks: boolean } | null>(null);
  const has = (code: string): boolean => rates.some(({ country }) => country === code);
  const add = (country: string): void =>
    setEditing({
      values: { country, digitalPercent: '', physicalPercent: '' },
      picks: country !== ELSEWHERE,
    });
  const edit = ({ country, digitalPercent, physicalPercent }: TaxRate): void =>
    setEditing({
      values: {
        country,
        digitalPercent: asTyped(digitalPercent),
        physicalPercent: asTyped(physicalPercent),
      },
      picks: false,
    });
  const unused = refuse(countryRule(), (code) =>
    editing?.picks && has(code) ? t('This country has rates already. Edit those.') : null,
  );
  return (
    <Panel
      level={2}
      title={t('Rates')}
      lead={t('The buyer’s country decides. Where no rate applies, no tax is charged.')}
      actions={
        <>
          <Button variant="secondary" icon={<Plus />} onClick={() => add(home)}>
            {t('Add a country')}
          </Button>
          {!has(ELSEWHERE) && (
            <Button variant="secondary" icon={<Plus />} onClick={() => add(ELSEWHERE)}>
              {t('Everywhere else')}
            </Button>
          )}
        </>
      }
    >
      {rates.length === 0 ? (
        <Card padding="none">
          <EmptyState icon={<Percent />} title={t('No tax is charged')} />
        </Card>
      ) : (
        <Rows>
          {inOrder(rates).map((one) => (
            <Row
              key={one.country}
              title={placeName(one.country)}
              detail={
                <Facts
                  of={[
                    t('Digital goods {percent}', { percent: formatTaxPercent(one.digitalPercent) }),
                    t('Physical goods {percent}', {
                      percent: formatTaxPercent(one.physicalPercent),
                    }),
                  ]}
                />
              }
              actions={
                <>
                  <Button size="small" variant="secondary" onClick={() => edit(one)}>
                    {t('Edit')}
                  </Button>
                  <ConfirmButton
                    busy={working.includes(one.country)}
                    question={t('Remove the rates for “{place}”?', {
                      place: placeName(one.country),
                    })}
                    message={t('Orders that have been made keep their tax.')}
                    onConfirm={() => onRemove(one.country)}
                  >
                    {t('Remove')}
                  </ConfirmButton>
                </>
              }
            />
          ))}
        </Rows>
      )}
      {editing && (
        <FormDialog
          {...rate}
          icon={<Percent />}
          title={editing.picks ? t('Add a country') : placeName(editing.values.country)}
          schema={taxRateSchema().shape({ country: unused })}
          initialValues={editing.values}
          submitLabel={t('Save')}
          onClose={() => setEditing(null)}
        >
          {editing.picks && <CountryField name="country" {...{ countries, onLoadCountries }} />}
          <FieldRow>
            <TextField
              name="digitalPercent"
              label={t('Digital goods')}
              hint={t('Tickets, videos and plans')}
              inputMode="decimal"
              end="%"
            />
            <TextField
              name="physicalPercent"
              label={t('Physical goods')}
              hint={t('Parcels and their postage')}
              inputMode="decimal"
              end="%"
            />
          </FieldRow>
        </FormDialog>
      )}
    </Panel>
  );
}
