export { oneOf, type Address, type Load, type PageData, type Subject } from './load';
