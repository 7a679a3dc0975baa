import type { Guide } from './guidance';

export const accountsGuide: Guide = {
  'Accounts/BillingSection': {
    use: 'On the account page, for the saved billing and shipping addresses.',
    avoid: 'For an address inside another form, use AddressFields.',
    do: 'Pass whatever is known, even a part. The rest starts empty.',
    dont: 'Don’t put it inside a Form. It is one.',
    keyboard:
      'Space on “Same as billing address” shows or hides the second address. A refusal moves the focus to the first field at fault.',
    reader:
      'A region named “Billing and shipping”, with a heading and a named group for each address.',
  },
  'Accounts/CountrySection': {
    use: 'On the account page, for the country that sets the currency of the estimates beside prices.',
    avoid: 'Not for a postal address. In a panel, use CountryPicker alone.',
    do: 'Save in `onSubmit`, which is called as soon as a country is chosen.',
    dont: 'Don’t add a Save button.',
    keyboard: 'Typing filters the countries, the arrow keys move and Enter chooses and saves.',
    reader:
      'A region named by its heading. The combobox is described by the currency, and the result of saving is read out.',
  },
  'Accounts/GuestNotice': {
    use: 'Where someone with no account lands with a ticket: beside the player, and over their purchases.',
    avoid: 'Not for an account’s email, which changes in ProfileSection.',
    do: 'Pass the new `email` once it is saved. That closes the form.',
    dont: 'Don’t show it before the guest has a ticket.',
    keyboard: 'Its button opens a form with the focus in the address. Enter sends it.',
    reader: 'A status, which is read again when the address changes.',
  },
  'Accounts/DataSection': {
    use: 'On the account page, to export one’s data or delete the account.',
    avoid: 'Not for an admin who acts on someone else’s account.',
    do: 'Refresh `remainder` and `obstacle` in `onDeleteAsked`, so that the dialog names what would be lost now.',
    dont: 'Don’t ask again around it. Its dialog already wants a tick, and the password if there is one.',
    keyboard: '“Delete account” opens a dialog that holds the focus. Escape keeps the account.',
    reader:
      'A region named “Your data”. The checkbox’s label repeats any balance that is given up.',
  },
  'Accounts/DevicesSection': {
    use: 'On the account page, to see where the account is logged in and to log a device out.',
    avoid: 'Not to log this browser out, which has no button here. That is in AccountPanel.',
    do: 'Pass `revokingId`, so that only that row is busy.',
    dont: 'Don’t remove a row before the server has logged the device out.',
    keyboard: 'Tab reaches each “Log out”, then the link that connects a TV.',
    reader: 'A region named “Devices”. Each button is named with its device.',
  },
  'Accounts/FacebookButton': {
    use: 'To offer Facebook as a way to log in or sign up.',
    avoid: 'To connect Facebook to an account that is logged in, use FacebookSection.',
    do: 'Show SocialConnectingModal once it is pressed.',
    dont: 'Don’t put an “or” beside it without checking. With no Facebook app it draws nothing, except in the demo.',
    keyboard: 'Enter or Space presses it.',
    reader: 'A button named “Continue with Facebook”. The mark is silent.',
  },
  'Accounts/FacebookSection': {
    use: 'On the account page, to connect or disconnect Facebook.',
    avoid: 'Not on a site with no Facebook app, and not to log in.',
    do: 'Pass a refusal in `submission`, which shows under the row.',
    dont: 'Don’t change `connected` until the server has answered.',
    keyboard: 'One button, worked by Enter or Space.',
    reader:
      'A region named “Facebook”. The state is in words, and the button says what it will do.',
  },
  'Accounts/InterestsSection': {
    use: 'On the account page, to show the chosen interests and lead to changing them.',
    avoid: 'Not to choose them, which the Interests screen does.',
    do: 'Show it with an empty list too. It then says that nothing is chosen.',
    dont: 'Don’t pass ids. `chosen` is shown as it is.',
    keyboard: 'One link, “Change interests”.',
    reader: 'A region named “Interests”, with the choices read as one line.',
  },
  'Accounts/PasswordSection': {
    use: 'On the account page, to change a password that is known.',
    avoid: 'For a forgotten one, use the Forgot password screen.',
    do: 'Set `hasPassword` to false for a Facebook-only account, which is then offered a link to set one.',
    dont: 'Don’t clear the fields after a failure. It empties itself on success.',
    keyboard:
      'Each field is followed by its show button. Enter sends, and a refusal moves the focus to the field at fault.',
    reader: 'A region named “Password”. Errors describe their fields, and success is read out.',
  },
  'Accounts/ProfileSection': {
    use: 'On the account page, for the picture and the personal details.',
    avoid: 'Not for an artist’s public page, which is edited in the studio.',
    do: 'Pass `emailChange` while a new address waits for its link, so that it says which one is in use.',
    dont: 'Don’t hold the picture back for “Save profile”. Send it as soon as it is chosen.',
    keyboard:
      'The picture’s buttons come before the form. A refusal moves the focus to the first field at fault.',
    reader: 'A region named “Profile”. Errors describe their fields, and success is read out.',
  },
};
