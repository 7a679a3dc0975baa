import MuiCheckbox from '@mui/material/Checkbox';
import MuiFormHelperText from '@mui/material/FormHelperText';
import { styled } from '@mui/material/styles';
import { useId, type ReactNode } from 'react';
import { type } from '../../theme';
import { useFormField } from '../Form/useFormField';

const Row = styled('label')({
  ...type.small,
  display: 'flex',
  alignItems: 'flex-start',
  margin: '-10px 0 -10px -12px',
  cursor: 'pointer',
  '& > span + span': { paddingBlock: 12 },
});

const Under = styled(MuiFormHelperText)({ '&&': { margin: '2px 0 0 32px' } });

export interface CheckboxFieldProps {
  /** The key in the form's values. */
  name: string;
  /** Beside the box; it may hold links. */
  label: ReactNode;
  /** Stands under the label until an error replaces it. */
  hint?: string;
}

interface CheckboxProps extends CheckboxFieldProps {
  checked: boolean;
  error?: string | undefined;
  onChange: (checked: boolean) => void;
}

/** The same box, where there is no Form. */
export function Checkbox({
  name,
  label,
  hint,
  checked,
  error,
  onChange,
}: CheckboxProps): ReactNode {
  const id = useId();
  const under = error ?? hint;
  return (
    <div>
      <Row>
        <MuiCheckbox
          name={name}
          checked={checked}
          onChange={(_, ticked) => onChange(ticked)}
          slotProps={{ input: { 'aria-invalid': Boolean(error), 'aria-describedby': under && id } }}
        />
        <span>{label}</span>
      </Row>
      {under && (
        <Under id={id} error={Boolean(error)}>
          {under}
        </Under>
      )}
    </div>
  );
}

/** Use it inside a Form for a yes or a no. */
export function CheckboxField(props: CheckboxFieldProps): ReactNode {
  const { value, error, setValue } = useFormField<boolean>(props.name);
  return <Checkbox {...props} checked={Boolean(value)} error={error} onChange={setValue} />;
}
