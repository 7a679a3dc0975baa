import type { Guide } from './guidance';

export const formsGuide: Guide = {
  'Forms/AddressFields': {
    use: 'Inside a Form, for a postal address in its country’s own form, with its telephone number.',
    avoid: 'If only the country matters, use CountryField.',
    do: 'Give each address on a page its own `prefix`, which also tells autofill which is which.',
    dont: 'Don’t require a state or postcode yourself. Some countries have none, and their fields go away.',
    keyboard: 'The country comes first, since it decides which fields follow.',
    reader:
      'A group named “billing address” or “shipping address”. Optional fields are described as such.',
  },
  'Forms/BirthDateField': {
    use: 'Inside a Form, for a date of birth, which is quicker typed than found in a calendar.',
    avoid: 'For a date near today, use a TextField of type `date`.',
    do: 'Say nearby why the date is asked for.',
    dont: 'Don’t start it on a date that could be sent unread.',
    keyboard:
      'Three stops: the month’s list, the day and the year. It is checked once the focus has left all three.',
    reader:
      'A group named “Date of birth”, with parts named Month, Day and Year. An error describes each.',
  },
  'Forms/CheckboxField': {
    use: 'Inside a Form, for a yes or a no that is sent with the rest.',
    avoid: 'For one of several answers, use RadioField. It does not work outside a Form.',
    do: 'Word the label as a statement that ticking makes true.',
    dont: 'Don’t tick a consent beforehand.',
    keyboard: 'Tab reaches the box and Space ticks it. A link in the label is a stop of its own.',
    reader: 'A checkbox named by its label and described by its hint or error.',
  },
  'Forms/CodeField': {
    use: 'Inside a Form, for a one-time password, or a backup, pairing or redeem code.',
    avoid: 'Not for a password: what is typed is in plain view.',
    do: 'Set `otp` for six digits, so that phones show digits and offer the code that they received.',
    dont: 'Don’t split a code into a box for each character, which breaks pasting and autofill.',
    keyboard:
      'One ordinary input. A paste works, with `otp` spaces are dropped, and Enter sends the form.',
    reader: 'One text field, named by its label and described by its hint or error.',
  },
  'Forms/CountryField': {
    use: 'Inside a Form, to choose a country. It holds the ISO code.',
    avoid: 'Outside a Form, use CountryPicker. AddressFields has one already.',
    do: 'Pass a guess as `suggested`, even a late one. The field follows it until a country is chosen.',
    dont: 'Don’t write a late guess into the form yourself, over what the person chose.',
    keyboard: 'Typing filters the list, the arrow keys move, Enter chooses and Escape closes.',
    reader:
      'A combobox named “Country”, which reads the highlighted country. An error describes it.',
  },
  'Forms/CountryPicker': {
    use: 'To choose a country outside a Form.',
    avoid: 'Inside a Form, use CountryField. For a whole address, use AddressFields.',
    do: 'Fetch the list in `onLoadCountries`, which is called when it is opened with none.',
    dont: 'Don’t use it where no country is a valid answer. It cannot be cleared, and starts on the United States.',
    keyboard: 'Typing filters the list, the arrow keys move, Enter chooses and Escape closes.',
    reader:
      'A combobox named by its label, which reads the highlighted country. The hint or error describes it.',
  },
  'Forms/FileButton': {
    use: 'To choose one small file, such as a picture.',
    avoid: 'Not for several files, or for a long upload that needs progress.',
    do: 'Name what is chosen, as in “Change picture”, and set `busy` while it is sent.',
    dont: 'Don’t trust `accept`. It only narrows the browser’s list, so check the file too.',
    keyboard: 'Enter or Space opens the system’s file chooser.',
    reader: 'One button, named by its label. The file input behind it is hidden.',
  },
  'Forms/Form': {
    use: 'For every form. It validates, shows the server’s answer and moves to the first error.',
    avoid:
      'Not for a control that acts at once, such as a filter. Use Select, RadioGroup or CountryPicker alone.',
    do: 'Use the schema that the server checks, and pass its answer as `submission`, so that errors land under their fields.',
    dont: 'Don’t disable the button until the form is valid. Pressing it is how people learn what is missing.',
    keyboard:
      'Enter in a one-line field sends it. After a refusal the focus moves to the first invalid field. While it is busy, nothing is sent again.',
    reader:
      'An invalid field is marked so, with its error as its description. A failure that belongs to no field is an alert.',
  },
  'Forms/PasswordField': {
    use: 'Inside a Form, for a password, which can be shown to check it.',
    avoid: 'Not for a one-time or backup code: use CodeField.',
    do: 'Set `autoComplete` to `new-password` or `current-password`, so that a password manager suggests or fills.',
    dont: 'Don’t keep the rules for the error. Put them in `hint`.',
    keyboard: 'Tab goes from the field to its show button, which Enter or Space works.',
    reader:
      'The button is named “Show” or “Hide” with the field’s label. The hint or error describes the field.',
  },
  'Forms/RadioField': {
    use: 'Inside a Form, for one of a handful of choices, all in view.',
    avoid: 'Outside a Form, use RadioGroup. For a long list, use SelectField.',
    do: 'Start with an empty value when the choice must be deliberate.',
    dont: 'Don’t use it for yes or no. That is a CheckboxField.',
    keyboard: 'Tab enters the group once. The arrow keys move and choose.',
    reader: 'A radio group named by its question and described by its error.',
  },
  'Forms/RadioGroup': {
    use: 'Outside a Form, for one of a handful of choices, all in view.',
    avoid: 'Inside a Form, use RadioField. For a long list, use Select.',
    do: 'Raise `optionWidth` for long answers, so that they stack instead of wrapping.',
    dont: 'Don’t give two groups on a page the same `name`.',
    keyboard:
      'Tab enters the group once. The arrow keys move and choose, and skip what is disabled.',
    reader:
      'A radio group named by its question. Each answer is read with its detail, and an error describes the group.',
  },
  'Forms/Select': {
    use: 'For one of many choices outside a Form, such as a filter.',
    avoid:
      'Inside a Form, use SelectField. For a handful of choices, RadioGroup keeps them all in view.',
    do: 'Give a `placeholder` when choosing nothing is allowed.',
    dont: 'Don’t navigate or destroy anything in `onChange`: on some systems each arrow key changes the value.',
    keyboard:
      'The browser’s own list: the arrow keys and first letters choose. Phones show their own picker.',
    reader: 'A native select, named by its label and described by its error.',
  },
  'Forms/SelectField': {
    use: 'Inside a Form, for one of many choices.',
    avoid: 'For a handful, use RadioField. Outside a Form, use Select.',
    do: 'Give a `placeholder` when the value starts empty, so that the first option does not look chosen.',
    dont: 'Don’t use it for countries. CountryField can be searched.',
    keyboard: 'The browser’s own list: the arrow keys and first letters choose.',
    reader: 'A native select, named by its label and described by its error.',
  },
  'Forms/TelephoneField': {
    use: 'Inside a Form, for a mobile number from any country.',
    avoid: 'Not beside AddressFields, which has one already.',
    do: 'Pass the person’s `country`, so that a number typed as it is dialled there gains its code.',
    dont: 'Don’t add a separate list of country codes.',
    keyboard:
      'An ordinary input. The number is rewritten in its international form when the field is left.',
    reader: 'A text field named “Mobile number”, described by its error.',
  },
  'Forms/TextField': {
    use: 'Inside a Form, for anything typed: one line, or several with `rows`.',
    avoid:
      'Not outside a Form, whose values it reads. Passwords, codes and telephone numbers have fields of their own.',
    do: 'Set `autoComplete` and `inputMode`, so that phones offer the right keys and saved answers.',
    dont: 'Don’t put the label or a rule in `placeholder`, which goes as typing starts. Use `hint`.',
    keyboard: 'A native input. Enter sends the form, or starts a new line when it has `rows`.',
    reader:
      'Named by its label. The hint, or the error that replaces it, is its description, and an error marks it invalid.',
  },
};
