export { renderWithStyles, type StyledHtml } from './renderWithStyles';
