export {
  AccountScreen,
  type AccountTab,
  type AccountScreenProps,
} from './AccountScreen/AccountScreen';
export { AccountSection, type AccountSectionProps } from './AccountSection/AccountSection';
export { BillingSection, type BillingSectionProps } from './BillingSection/BillingSection';
export { CheckQrScreen, type CheckQrScreenProps } from './CheckQrScreen/CheckQrScreen';
export { ConfirmingScreen, type ConfirmingScreenProps } from './ConfirmingScreen/ConfirmingScreen';
export { CountrySection, type CountrySectionProps } from './CountrySection/CountrySection';
export { DataSection, type DataSectionProps } from './DataSection/DataSection';
export { DevicesSection, type DevicesSectionProps } from './DevicesSection/DevicesSection';
export { FacebookButton, type FacebookButtonProps } from './FacebookButton/FacebookButton';
export { FacebookSection, type FacebookSectionProps } from './FacebookSection/FacebookSection';
export {
  ForgotPasswordScreen,
  type ForgotPasswordScreenProps,
} from './ForgotPasswordScreen/ForgotPasswordScreen';
export { GuestNotice, type GuestNoticeProps } from './GuestNotice/GuestNotice';
export { InboxScreen, type InboxScreenProps } from './InboxScreen/InboxScreen';
export { InterestsScreen, type InterestsScreenProps } from './InterestsScreen/InterestsScreen';
export { InterestsSection, type InterestsSectionProps } from './InterestsSection/InterestsSection';
export { LoginScreen, type LoginScreenProps } from './LoginScreen/LoginScreen';
export { MailLoginScreen, type MailLoginScreenProps } from './MailLoginScreen/MailLoginScreen';
export { PasswordSection, type PasswordSectionProps } from './PasswordSection/PasswordSection';
export { ProfileSection, type ProfileSectionProps } from './ProfileSection/ProfileSection';
export {
  ResetPasswordScreen,
  type ResetPasswordScreenProps,
} from './ResetPasswordScreen/ResetPasswordScreen';
export { SignUpScreen, type SignUpScreenProps } from './SignUpScreen/SignUpScreen';
export { TvCodeScreen, type TvCodeScreenProps } from './TvCodeScreen/TvCodeScreen';
export {
  TwoFactorSection,
  type TwoFactorStep,
  type TwoFactorSectionProps,
} from './TwoFactorSection/TwoFactorSection';
export {
  UpdateUserInfoScreen,
  type UpdateUserInfoScreenProps,
} from './UpdateUserInfoScreen/UpdateUserInfoScreen';
export { WelcomeScreen, type WelcomeScreenProps } from './WelcomeScreen/WelcomeScreen';
