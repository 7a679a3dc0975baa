export { describePage, type PageCard } from './describePage';
