import { shape } from './shape.mjs';

/** `/login/:token?` is two addresses, so that gaining an optional part takes none away. */
const addressesOf = (path) =>
  path
    .split('/')
    .slice(1)
    .reduce(
      (starts, part) =>
        part.endsWith('?')
          ? [...starts, `${starts.at(-1)}/${part.slice(0, -1)}`]
          : starts.map((start) => `${start}/${part}`),
      [''],
    );

/** The addresses of the web app. One that redirects still works. */
export const readRoutes = (routes) =>
  routes.flatMap(({ path }) =>
    addressesOf(path).map((address) => [`route ${address}`, shape(['page'])]),
  );
