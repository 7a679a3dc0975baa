import {
  useDevices,
  useEmailLink,
  useOwnData,
  usePasswordChange,
  useProfile,
} from '@houselights/features/account';
import { useUser } from '@houselights/features/session';
import { useFacebookLink } from '@houselights/features/social';
import * as ui from '@houselights/ui/accounts';
import { useSite } from '@houselights/ui/theme';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';

export default function UserInfoPage(): ReactNode {
  const user = useUser();
  const { facebook } = useSite();
  const profile = useProfile();
  const password = usePasswordChange();
  const link = useFacebookLink();
  useEmailLink(useSearchParams()[0].get('email-token'));
  return (
    <ui.AccountScreen tab="user-info">
      {user && <ui.ProfileSection {...profile} user={user} />}
      {user && <ui.InterestsSection chosen={user.preferredCategories} />}
      <ui.PasswordSection {...password} />
      {user && facebook && <ui.FacebookSection {...link} connected={user.provider} />}
      <ui.DevicesSection {...useDevices()} />
      <ui.DataSection {...useOwnData()} hasPassword={password.hasPassword} />
    </ui.AccountScreen>
  );
}
