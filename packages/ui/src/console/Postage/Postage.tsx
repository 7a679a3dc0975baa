import { t, voice } from '@houselights/contracts/i18n';
import { currencySign, formatCents } from '@houselights/contracts/money';
import { ELSEWHERE, type PostageRate } from '@houselights/contracts/offers';
import {
  postageSchema,
  postageValuesOf,
  type PostageValues,
} from '@houselights/contracts/schemas/offers';
import { Plus, Truck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { LIST_SKELETON, type Fetched, type Working } from '../../backstage/Records/Records';
import { Row, Rows } from '../../backstage/Records/Row';
import {
  CheckboxField,
  CountryField,
  TextField,
  type CountrySource,
  type Submits,
} from '../../forms';
import { nameOf } from '../../forms/CountryPicker/countryNames';
import { Loaded } from '../../forms/Form/Loaded';
import { Button } from '../../primitives';

export interface PostageProps extends Fetched<PostageRate[]>, Working, CountrySource {
  /** Sets a country's rate, or that of everywhere else. */
  save: Submits<PostageValues>;
  /** Called once the removal of a country's rate is confirmed. */
  onRemove: (country: string) => void;
}

const placeName = (code: string): string =>
  code === ELSEWHERE ? t('Everywhere else') : nameOf({ code, name: code }, voice().locale);

function inWords(cents: number | null): string {
  if (cents === null) return t('Nothing is sent there');
  return cents === 0 ? t('No postage') : formatCents(cents);
}

/** By name, and last everywhere else, which is free until it is set. */
function inOrder(rates: PostageRate[]): PostageRate[] {
  const { compare } = new Intl.Collator(voice().locale);
  return [
    ...rates
      .filter(({ country }) => country !== ELSEWHERE)
      .sort((a, b) => compare(placeName(a.country), placeName(b.country))),
    rates.find(({ country }) => country === ELSEWHERE) ?? { country: ELSEWHERE, cents: 0 },
  ];
}

/** What a parcel costs to each country. */
export function Postage(props: PostageProps): ReactNode {
  const { value, onRetry, working, save, onRemove, countries, onLoadCountries } = props;
  const [open, setOpen] = useState<PostageValues | null>(null);
  return (
    <Panel
      title={t('Postage')}
      lead={t('Added once to an order with garments to send. It goes to whoever sells them.')}
      actions={
        <Button icon={<Plus />} onClick={() => setOpen({ country: '', ships: true, price: '' })}>
          {t('Add a country')}
        </Button>
      }
    >
      <Loaded value={value} skeleton={LIST_SKELETON} onRetry={onRetry}>
        {(rates) => (
          <Rows>
            {inOrder(rates).map((rate, _, { length }) => (
              <Row
                key={rate.country}
                title={length === 1 ? t('Everywhere') : placeName(rate.country)}
                detail={inWords(rate.cents)}
                actions={
                  <>
                    <Button
                      size="small"
                      variant="secondary"
                      onClick={() => setOpen(postageValuesOf(rate))}
                    >
                      {t('Edit')}
                    </Button>
                    {rate.country !== ELSEWHERE && (
                      <ConfirmButton
                        variant="ghost"
                        busy={working.includes(rate.country)}
                        question={t('Remove the postage for {country}?', {
                          country: placeName(rate.country),
                        })}
                        message={t('What is set for everywhere else then applies.')}
                        onConfirm={() => onRemove(rate.country)}
                      >
                        {t('Remove')}
                      </ConfirmButton>
                    )}
                  </>
                }
              />
            ))}
          </Rows>
        )}
      </Loaded>
      {open && (
        <FormDialog
          {...save}
          icon={<Truck />}
          title={open.country ? placeName(open.country) : t('Add a country')}
          schema={postageSchema()}
          initialValues={open}
          submitLabel={t('Save')}
          onClose={() => setOpen(null)}
        >
          {({ ships }) => (
            <>
              {!open.country && <CountryField name="country" {...{ countries, onLoadCountries }} />}
              <CheckboxField name="ships" label={t('Parcels are sent there')} />
              {ships && (
                <TextField
                  name="price"
                  label={t('Postage')}
                  inputMode="decimal"
                  start={currencySign()}
                />
              )}
            </>
          )}
        </FormDialog>
      )}
    </Panel>
  );
}
