export {
  blend,
  contentsOf,
  isCollection,
  payeesOf,
  payeesOfEach,
  worthsOf,
  type Payee,
} from './payees';
export {
  changeLineUp,
  featuring,
  isShared,
  lineUpOf,
  lineUpsOf,
  onLineUp,
  operatorPercentOf,
  setLineUp,
  setOperatorPercent,
  setShared,
  type Place,
} from './service';
export { artistTerms, lineUps, sharedCollections } from './tables';
