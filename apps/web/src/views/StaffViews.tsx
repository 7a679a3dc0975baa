import { isStaff, type StaffRole } from '@houselights/contracts/staff';
import { usePeople, usePerson, useStages } from '@houselights/features/console';
import { useUser } from '@houselights/features/session';
import { People, PersonPage, Stages } from '@houselights/ui/console';
import type { ReactNode } from 'react';

/** A part of a section that only admins see, and this role if one is named. */
export function OnlyFor({
  staff,
  children,
}: {
  staff?: StaffRole;
  children: ReactNode;
}): ReactNode {
  return isStaff(useUser(), ...(staff ? [staff] : [])) && children;
}

const ListView = (): ReactNode => <People {...usePeople()} viewer={useUser() ?? undefined} />;
const PersonView = ({ id }: { id: string }): ReactNode => <PersonPage {...usePerson(id)} />;

export const PeopleView = ({ id }: { id: string }): ReactNode =>
  id ? <PersonView id={id} /> : <ListView />;

export const StagesView = (): ReactNode => <Stages {...useStages()} />;
