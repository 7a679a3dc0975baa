import { useEffect, useEffectEvent, useRef } from 'react';
import { useFormField } from './useFormField';

/** Keeps a field on one of the choices that are on offer, and goes back to its own once that is again. */
export function useOfferedChoice(name: string, choices: readonly { value: string }[]): void {
  const { value, setValue } = useFormField(name);
  const displaced = useRef<string | null>(null);
  const offered = choices.map((choice) => choice.value);
  const settle = useEffectEvent(() => {
    const wanted = displaced.current ?? value;
    const chosen = offered.includes(wanted) ? wanted : (offered[0] ?? wanted);
    displaced.current = chosen === wanted ? null : wanted;
    if (chosen !== value) setValue(chosen);
  });
  const signature = offered.join();
  useEffect(() => settle(), [signature, value]);
}
