import { useNotFoundRedirect } from '@houselights/features/navigation';
import { usePanels } from '@houselights/features/panels';
import { ErrorScreen } from '@houselights/ui/errors';
import { useState, type ReactNode } from 'react';

function GoHomeSoon(): null {
  useNotFoundRedirect();
  return null;
}

export function NotFound({ path }: { path: string }): ReactNode {
  const { shown, open } = usePanels();
  // Going home would close the search on someone who is typing in it.
  const [staying, setStaying] = useState(false);
  if (shown === 'search' && !staying) setStaying(true);
  return (
    <>
      {!staying && <GoHomeSoon />}
      <ErrorScreen status={404} path={path} staying={staying} onSearch={() => open('search')} />
    </>
  );
}
