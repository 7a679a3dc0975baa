export { useInvoiceFiles } from './files';
