import * as answers from './answers/all';
import type { TypeOf } from './answers/kit';

/** The schema of each call's JSON answer. Browser code takes only `Answer`, so that it loads no yup. */
export { answers };

/** The type of one of `answers`, such as `Answer<'order'>`. */
export type Answer<Name extends keyof typeof answers> = TypeOf<(typeof answers)[Name]>;
