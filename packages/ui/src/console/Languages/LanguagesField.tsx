import { t } from '@houselights/contracts/i18n';
import { languageName } from '@houselights/contracts/languages';
import MuiCheckbox from '@mui/material/Checkbox';
import MuiFormHelperText from '@mui/material/FormHelperText';
import { styled } from '@mui/material/styles';
import { useId, type ReactNode } from 'react';
import { useFormField } from '../../forms/Form/useFormField';
import { Text } from '../../primitives';

const Group = styled('fieldset')({ minWidth: 0, margin: 0, padding: 0, border: 0 });

const Boxes = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 11rem), 1fr))',
  marginInlineStart: -12,
  '& > label': { display: 'flex', alignItems: 'center', cursor: 'pointer' },
});

/** A box for each language, kept in the form's `on`. */
export function LanguagesField({ shipped }: { shipped: string[] }): ReactNode {
  const id = useId();
  const { value, error, setValue } = useFormField<string[]>('on');
  return (
    <Group>
      <Text as="legend" variant="small" strong style={{ padding: 0 }}>
        {t('Languages that visitors can choose')}
      </Text>
      <Boxes>
        {shipped.map((language) => (
          <label key={language}>
            <MuiCheckbox
              checked={value.includes(language)}
              onChange={(_, checked) =>
                setValue(
                  shipped.filter((tag) => (tag === language ? checked : value.includes(tag))),
                )
              }
              slotProps={{
                input: { 'aria-invalid': Boolean(error), 'aria-describedby': error && id },
              }}
            />
            <Text as="span" variant="small">
              {languageName(language)}
            </Text>
          </label>
        ))}
      </Boxes>
      {error && (
        <MuiFormHelperText id={id} error>
          {error}
        </MuiFormHelperText>
      )}
    </Group>
  );
}
