import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { CountryPicker, type CountrySource } from '../CountryPicker/CountryPicker';
import { useFormField } from '../Form/useFormField';

export interface CountryFieldProps extends CountrySource {
  /** The key in the form's values, which holds an ISO code. */
  name: string;
  /** A guess that may arrive late. The field follows it until a country is chosen. */
  suggested?: string;
}

/** Use it inside a Form to choose a country. */
export function CountryField({ name, suggested, ...source }: CountryFieldProps): ReactNode {
  const { value, error, setValue } = useFormField(name);
  const isChosen = useRef(false);
  const follow = useEffectEvent(
    (code: string) => isChosen.current || code === value || setValue(code),
  );
  useEffect(() => {
    if (suggested) follow(suggested);
  }, [suggested]);
  return (
    <CountryPicker
      {...source}
      value={value}
      error={error}
      onChange={({ code }) => {
        isChosen.current = true;
        setValue(code);
      }}
    />
  );
}
