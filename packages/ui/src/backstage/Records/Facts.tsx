import { Fragment, type ReactNode } from 'react';

/** Separate facts on one line, each in its own direction. Empty ones are left out. */
export function Facts({ of }: { of: ReactNode[] }): ReactNode {
  return of.filter(Boolean).map((fact, index) => (
    <Fragment key={index}>
      {index > 0 && ' · '}
      <bdi>{fact}</bdi>
    </Fragment>
  ));
}
