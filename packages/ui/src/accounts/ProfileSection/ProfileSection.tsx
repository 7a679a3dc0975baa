import type { User } from '@houselights/contracts/accounts';
import type { Loadable, Submission } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { profileSchema, type ProfileValues } from '@houselights/contracts/schemas/accounts';
import type { ReactNode } from 'react';
import { FileButton } from '../../forms/FileButton/FileButton';
import { FollowSaved } from '../../forms/FollowSaved/FollowSaved';
import { Form, type Draft, type Submits } from '../../forms/Form/Form';
import { Loaded } from '../../forms/Form/Loaded';
import { Outcome } from '../../forms/Form/Outcome';
import { FieldRow } from '../../forms/Form/layout';
import { withSuccess } from '../../forms/Form/withSuccess';
import { TextField } from '../../forms/TextField/TextField';
import { Avatar, Button } from '../../primitives';
import { useSite } from '../../theme';
import { AccountSection } from '../AccountSection/AccountSection';
import { SettingRow } from '../AccountSection/SettingRow';
import { PersonFields } from '../AuthFrame/PersonFields';
import { PendingEmail, type EmailChange } from './PendingEmail';

export interface ProfileSectionProps extends Submits<ProfileValues> {
  /** Whose picture to show. */
  user: Pick<User, 'userName' | 'avatar' | 'avatarColor'>;
  /** The saved values; any of them may be empty. */
  profile: Loadable<Draft<ProfileValues>>;
  /** Fetches them again. */
  onRetry: () => void;
  /** Where the picture's upload stands. */
  avatarUpload: Submission;
  /** Called with the chosen picture. */
  onAvatarChosen: (file: File) => void;
  /** Removes the picture. */
  onAvatarRemoved?: () => void;
  /** A new email that waits for its link, and what can be done about it. */
  emailChange?: EmailChange;
}

/** The picture and personal details, on `/user/user-info`. */
export function ProfileSection({
  user,
  profile,
  onRetry,
  avatarUpload,
  onAvatarChosen,
  onAvatarRemoved,
  emailChange,
  submission,
  onSubmit,
}: ProfileSectionProps): ReactNode {
  const { fieldMinimums, unasked } = useSite();
  return (
    <AccountSection title={t('Profile')} lead={t('Others see only your picture and user name.')}>
      <SettingRow
        icon={<Avatar name={user.userName} src={user.avatar} color={user.avatarColor} size={72} />}
        title={user.userName}
        detail={t('JPEG, PNG or WebP. Square works best.')}
      >
        <FileButton
          accept="image/jpeg,image/png,image/webp"
          busy={avatarUpload.status === 'busy'}
          onChoose={onAvatarChosen}
        >
          {t('Change picture')}
        </FileButton>
        {user.avatar && onAvatarRemoved && (
          <Button
            variant="ghost"
            size="small"
            disabled={avatarUpload.status === 'busy'}
            onClick={() => onAvatarRemoved()}
          >
            {t('Remove picture')}
          </Button>
        )}
      </SettingRow>
      <Outcome of={avatarUpload} />
      {emailChange && <PendingEmail {...emailChange} />}
      <Loaded value={profile} skeleton={[74, 100, 74, 74, 44]} onRetry={onRetry}>
        {(saved) => (
          <Form
            compact
            schema={profileSchema(fieldMinimums, saved)}
            initialValues={saved}
            submission={withSuccess(submission, t('Your profile is saved.'))}
            onSubmit={onSubmit}
            submitLabel={t('Save profile')}
          >
            <FollowSaved saved={saved} />
            <FieldRow>
              <TextField name="firstName" label={t('First name')} autoComplete="given-name" />
              <TextField name="lastName" label={t('Last name')} autoComplete="family-name" />
            </FieldRow>
            {/* What was given while the site still asked can be corrected. */}
            <PersonFields
              without={unasked?.filter((name) => ['', 'undisclosed'].includes(saved[name]))}
            />
          </Form>
        )}
      </Loaded>
    </AccountSection>
  );
}
