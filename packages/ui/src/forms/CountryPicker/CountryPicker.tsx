import { DEFAULT_COUNTRY, type Country } from '@houselights/contracts/accounts';
import type { Loadable } from '@houselights/contracts/api';
import { t, voice } from '@houselights/contracts/i18n';
import MuiAutocomplete from '@mui/material/Autocomplete';
import MuiTextField from '@mui/material/TextField';
import { styled } from '@mui/material/styles';
import { useMemo, useState, type ReactNode } from 'react';
import { findCountries, inOrder, nameOf } from './countryNames';

const Picker = styled(MuiAutocomplete<Country, false, true>)({
  '&& .MuiOutlinedInput-root': { paddingBlock: 5 },
});

/** The list of countries, which is fetched only when somebody wants to see it. */
export interface CountrySource {
  /** Null until it has been asked for. */
  countries: Loadable<Country[]> | null;
  /** Called when the list is opened and is missing or failed. */
  onLoadCountries: () => void;
}

export interface CountryPickerProps extends CountrySource {
  /** An ISO code or a name. United States by default. */
  value?: string;
  /** Called with the chosen country. */
  onChange: (country: Country) => void;
  /** Stands above the picker. */
  label?: string;
  /** Stands under the picker. */
  hint?: string;
  /** What is wrong with the choice. */
  error?: string;
  /** Shows the country without letting it change. */
  disabled?: boolean;
}

/** Use it to choose a country outside a Form. It loads its list on the first click or key. */
export function CountryPicker({
  countries,
  onLoadCountries,
  value,
  onChange,
  label = t('Country'),
  hint,
  error,
  disabled,
}: CountryPickerProps): ReactNode {
  const code = value || DEFAULT_COUNTRY.code;
  const [searching, setSearching] = useState(false);
  const { locale } = voice();
  const listed = countries?.status === 'ready' ? countries.data : undefined;
  const options = useMemo(() => inOrder(listed ?? [], locale), [listed, locale]);
  // A new object would make the picker discard what is being typed.
  const chosen = useMemo(
    () => ({ code, name: nameOf({ code, name: code }, locale) }),
    [code, locale],
  );
  const failed = countries?.status === 'failed';
  return (
    <Picker
      disableClearable
      autoHighlight
      disabled={disabled}
      value={chosen}
      options={options}
      filterOptions={(all, { inputValue }) => findCountries(all, inputValue, locale)}
      loading={!countries || countries.status === 'loading'}
      loadingText={t('Loading countries…')}
      noOptionsText={
        failed ? t('The list didn’t load. Open it again to retry.') : t('No such country')
      }
      openText={t('Show countries')}
      closeText={t('Hide countries')}
      getOptionLabel={(country) => nameOf(country, locale)}
      getOptionKey={(country) => country.code}
      // The present country would take the highlight from the best match.
      isOptionEqualToValue={(option) =>
        !searching && (option.code === code || option.name === code)
      }
      onInputChange={(_, __, reason) => setSearching(reason === 'input')}
      onOpen={() => (!countries || failed) && onLoadCountries()}
      onChange={(_, country) => onChange(country)}
      renderInput={(input) => (
        <MuiTextField {...input} label={label} error={Boolean(error)} helperText={error ?? hint} />
      )}
    />
  );
}
