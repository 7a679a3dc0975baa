export { AddressFields, type AddressFieldsProps } from './AddressFields/AddressFields';
export { BirthDateField, type BirthDateFieldProps } from './BirthDateField/BirthDateField';
export { CheckboxField, type CheckboxFieldProps } from './CheckboxField/CheckboxField';
export { CodeField, type CodeFieldProps } from './CodeField/CodeField';
export { CountryField, type CountryFieldProps } from './CountryField/CountryField';
export {
  CountryPicker,
  type CountrySource,
  type CountryPickerProps,
} from './CountryPicker/CountryPicker';
export { FileButton, type FileButtonProps } from './FileButton/FileButton';
export { Form, type Draft, type Submits, type FormProps } from './Form/Form';
export { FieldRow } from './Form/layout';
export { PasswordField, type PasswordFieldProps } from './PasswordField/PasswordField';
export { RadioField, type RadioFieldProps } from './RadioField/RadioField';
export { RadioGroup, type RadioOption, type RadioGroupProps } from './RadioGroup/RadioGroup';
export { Select, type SelectOption, type SelectProps } from './Select/Select';
export { SelectField, type SelectFieldProps } from './SelectField/SelectField';
export { TelephoneField, type TelephoneFieldProps } from './TelephoneField/TelephoneField';
export { TextField, type TextFieldProps } from './TextField/TextField';
