export { toastsFeature, toastShown, useToasts } from './toasts';
