export { useReport, useReportForm } from './reports';
