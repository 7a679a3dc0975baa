export { Moved, oneOf, type Address, type Load, type PageData, type Subject } from './load';
