import type { Remainder } from '@houselights/contracts/accounts';
import type { AnswerData, AnswerRow } from '@houselights/contracts/answers';
import type { StaffRole } from '@houselights/contracts/staff';
import type { Paged } from '@houselights/contracts/studio';
import type { PersonFile, StageListing } from '@houselights/contracts/support';
import { useForm, type FormBinding } from '../../runtime/forms';
import { useChoices, useData, usePaged, type Choices, type Data } from '../backstage';
import { useWorking } from '../changes';
import { personEvents as events, personFeature } from './personSagas';
import { USERS } from './runningSagas';

export interface PersonDesk extends Data<PersonFile> {
  working: string[];
  grantable: Choices;
  grant: FormBinding<{ itemIds: string[] }>;
  correction: FormBinding<{ email: string }>;
  onCheck(orderId: string): void;
  onReceipt(orderId: string): void;
  onRemoveAccess(accessId: string): void;
  onResend(mailId: string): void;
  onSendLink(): void;
  onLogOut(): void;
  onRole(role: StaffRole, holds: boolean): void;
  onExport(): void;
  onErase(giveUp: Remainder): void;
}

export function usePerson(id: string): PersonDesk {
  const [working, send] = useWorking(personFeature);
  return {
    ...useData<AnswerData<'personFile'>>(`${USERS}/${encodeURIComponent(id)}`),
    working,
    grantable: useChoices('/api/admin/grantable'),
    grant: useForm(personFeature, events.accessGiven.type, (values: { itemIds: string[] }) =>
      events.accessGiven({ ...values, id }),
    ),
    correction: useForm(personFeature, events.addressCorrected.type, (values: { email: string }) =>
      events.addressCorrected({ ...values, id }),
    ),
    onCheck: (orderId) => send(events.checkAsked(orderId)),
    onReceipt: (orderId) => send(events.receiptAsked(orderId)),
    onRemoveAccess: (rowId) => send(events.accessRemoved({ id, rowId })),
    onResend: (rowId) => send(events.resendAsked({ id, rowId })),
    onSendLink: () => send(events.linkAsked(id)),
    onLogOut: () => send(events.logOutAsked(id)),
    onRole: (role, holds) => send(events.roleToggled({ id, role, holds })),
    onExport: () => send(events.exportAsked(id)),
    onErase: (giveUp) => send(events.erasureConfirmed({ id, giveUp })),
  };
}

export const useStages = (): { records: Paged<StageListing> } => ({
  records: usePaged<AnswerRow<'stagePage'>>('/api/admin/stages'),
});
