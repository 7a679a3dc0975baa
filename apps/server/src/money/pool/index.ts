export { closeMonth, closeMonths } from './closing';
export { monthOf, spanOf } from './months';
export { poolModule } from './routes';
export { poolMonths, poolParts, poolPercents } from './tables';
export { poolPercent, setPoolPercent } from './service';
