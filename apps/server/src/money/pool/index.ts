export { closeMonth, closeMonths } from './closing';
export { monthOf, spanOf } from './months';
export { poolModule } from './routes';
export { poolPercent, setPoolPercent } from './service';
