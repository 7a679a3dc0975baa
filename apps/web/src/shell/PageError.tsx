import { useStaleChunkReload } from '@houselights/features/navigation';
import { ErrorScreen } from '@houselights/ui/errors';
import type { ReactNode } from 'react';
import { isRouteErrorResponse, useLocation, useRouteError } from 'react-router-dom';
import { NotFound } from './NotFound';

export function PageError(): ReactNode {
  const error = useRouteError();
  const { pathname } = useLocation();
  useStaleChunkReload(error);
  if (isRouteErrorResponse(error) && error.status === 404)
    return <NotFound key={pathname} path={pathname} />;
  return <ErrorScreen status={500} onRetry={() => location.reload()} />;
}
