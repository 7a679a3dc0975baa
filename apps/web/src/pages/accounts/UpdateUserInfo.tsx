import { useSocialInfo } from '@houselights/features/social';
import { UpdateUserInfoScreen } from '@houselights/ui/accounts';
import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';

export default function UpdateUserInfoPage(): ReactNode {
  const token = useSearchParams()[0].get('token') ?? '';
  const form = useSocialInfo(token);
  return token ? <UpdateUserInfoScreen {...form} /> : <Navigate to="/signup" replace />;
}
