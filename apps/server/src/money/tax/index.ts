export { buyerFields, readBuyer, type TaxedBuyer } from './buyer';
export { applyTax, taxRuleFor, type TaxRule } from './rules';
export { readSetup, readTaxInfo } from './setup';
export { taxModule } from './routes';
