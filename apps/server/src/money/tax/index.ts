export { buyerFields, readBuyer, type TaxedBuyer } from './buyer';
export { applyTax, taxRuleFor, type TaxRule } from './rules';
export { readSetup, readTaxInfo, sellerOf } from './setup';
export { taxRates, taxSetup } from './tables';
export { taxModule } from './routes';
