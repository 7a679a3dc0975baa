export { documentTitle, pageTitle, type Titled } from './titles';
