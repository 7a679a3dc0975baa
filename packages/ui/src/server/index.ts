export { renderWithStyles, type StyledHtml } from './renderWithStyles';
export { withTypefaces } from './withTypefaces';
