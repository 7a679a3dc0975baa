import type { Paged } from '@houselights/contracts/studio';
import MuiTextField from '@mui/material/TextField';
import { useEffect, useState, type ReactNode } from 'react';

const TYPING_PAUSE_MS = 250;

/** Searches once the typing pauses. */
export function SearchBox({
  label,
  search,
  onSearch,
}: { label: string } & Pick<Paged<unknown>, 'search' | 'onSearch'>): ReactNode {
  const [typed, setTyped] = useState(search);
  useEffect(() => {
    if (typed.trim() === search) return undefined;
    const timer = setTimeout(() => onSearch(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, search, onSearch]);
  return (
    <MuiTextField
      type="search"
      placeholder={label}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
      // Inside a form, Enter would send that.
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      slotProps={{
        htmlInput: { 'aria-label': label, maxLength: 200, dir: typed ? 'auto' : undefined },
      }}
    />
  );
}
