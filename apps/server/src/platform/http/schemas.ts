import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { number, object, string, type NumberSchema, type StringSchema } from 'yup';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const MAX_PAGE = 1_000_000;

export const idField = (): StringSchema<string> =>
  string()
    .lowercase()
    .matches(UUID, ({ path }) => t('{field} is not an id.', { field: path }))
    .required();

export const wholeNumber = (min: number, max: number): NumberSchema => {
  const message = ({ path }: { path: string }): string =>
    t('{field} must be a whole number from {min} to {max}.', { field: path, min, max });
  return number().typeError(message).integer(message).min(min, message).max(max, message);
};

export const idParams = object({ id: idField() });

export const pageQuery = object({
  page: wholeNumber(1, MAX_PAGE).default(1),
  limit: wholeNumber(1, MAX_PAGE_SIZE).default(DEFAULT_PAGE_SIZE),
});

export const searchQuery = pageQuery.shape({ search: string().trim().max(200).default('') });

export interface Paging {
  page: number;
  limit: number;
}
