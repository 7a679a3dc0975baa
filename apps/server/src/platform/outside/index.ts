export { cached, type Fetched } from './cached';
export { fetchJson, OutsideRefusal } from './fetchJson';
