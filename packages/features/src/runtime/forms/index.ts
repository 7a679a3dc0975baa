export { formsFeature, submitForm, useForm, useSubmission, type FormBinding } from './forms';
