export { usePages, usePlanSettings, useSettings, useShelves, useWaitingShows } from './site';
export { useCharities, useCodes, useHeldShows, useOrders, usePayouts, useRevenue } from './money';
export {
  useApplications,
  useAuditLog,
  useFailedJobs,
  useOverview,
  usePeople,
  useReports,
} from './running';
export { useLanguageSettings, useWording } from './languages';
export { useInvoices, useTaxSetup } from './tax';
export { useDiscounts, usePostage } from './selling';
export { useTransfers } from './transfers';
export { useBranding, useChecklist, useNavigationEditor, useShelfCandidates } from './setUp';
export { usePerson, useStages } from './person';
