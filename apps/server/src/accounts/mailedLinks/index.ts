export { getLogin, issueLoginCode, issueLoginLink, spendLogin } from './logins';
export { createLinks, type Links } from './service';
