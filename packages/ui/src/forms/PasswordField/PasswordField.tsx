import { SOURCE_LANGUAGE, t, voice } from '@houselights/contracts/i18n';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from '../../primitives';
import { TextField, type TextFieldProps } from '../TextField/TextField';

export interface PasswordFieldProps extends Pick<TextFieldProps, 'name' | 'label' | 'hint'> {
  /** Tells a password manager whether to fill or to suggest. */
  autoComplete: 'current-password' | 'new-password';
}

/** Use it inside a Form for a password, which can be shown to check it. */
export function PasswordField(props: PasswordFieldProps): ReactNode {
  const [shown, setShown] = useState(false);
  const fieldLabel = voice().language === SOURCE_LANGUAGE ? props.label.toLowerCase() : props.label;
  return (
    <TextField
      {...props}
      verbatim
      type={shown ? 'text' : 'password'}
      end={
        <IconButton
          size="small"
          label={
            shown ? t('Hide {fieldLabel}', { fieldLabel }) : t('Show {fieldLabel}', { fieldLabel })
          }
          style={{ marginInlineEnd: -8 }}
          onClick={() => setShown(!shown)}
        >
          {shown ? <EyeOff /> : <Eye />}
        </IconButton>
      }
    />
  );
}
