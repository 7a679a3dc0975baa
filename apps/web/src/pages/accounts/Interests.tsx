import { useUser } from '@houselights/features/session';
import { useInterests } from '@houselights/features/signIn';
import { InterestsScreen } from '@houselights/ui/accounts';
import type { ReactNode } from 'react';

export default function InterestsPage(): ReactNode {
  const user = useUser();
  const form = useInterests();
  return (
    <InterestsScreen
      {...form}
      chosen={user?.preferredCategories}
      onSkip={() => form.onSubmit(null)}
    />
  );
}
