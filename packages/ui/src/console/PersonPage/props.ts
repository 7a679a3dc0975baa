import type { Remainder } from '@houselights/contracts/accounts';
import type { StaffRole } from '@houselights/contracts/staff';
import type { PersonFile } from '@houselights/contracts/support';
import type { Choices } from '../../backstage/Records/ChooseField';
import type { Fetched } from '../../backstage/Records/Records';
import type { Submits } from '../../forms';

export interface PersonPageProps extends Fetched<PersonFile> {
  /** What is busy: the id of a row, a role, or `link`, `devices`, `export` or `erase`. */
  working: string[];
  /** Asks the card processor about an unpaid order. */
  onCheck: (orderId: string) => void;
  /** Mails a paid order's receipt again. */
  onReceipt: (orderId: string) => void;
  /** Gives the person items for good. */
  grant: Submits<{ itemIds: string[] }>;
  /** The items that can be given. */
  grantable: Choices;
  /** Ends one way in to one item. */
  onRemoveAccess: (accessId: string) => void;
  /** Sends a mail's copy. */
  onResend: (mailId: string) => void;
  /** Mails the link that confirms the account, or that resets its password. */
  onSendLink: () => void;
  /** Corrects an address that nobody has proved. */
  correction: Submits<{ email: string }>;
  /** Logs the person out on every device. */
  onLogOut: () => void;
  /** Gives or takes a role. */
  onRole: (role: StaffRole, holds: boolean) => void;
  /** Saves the person's data as a file. */
  onExport: () => void;
  /** Erases the account, with the balance that was shown. */
  onErase: (giveUp: Remainder) => void;
}

export type PartsProps = PersonPageProps & { file: PersonFile };
