export { SecondaryPanel as default } from '@houselights/ui/panels';
