import { loadInformation } from '@houselights/features/catalogue';
import { InformationScreen } from '@houselights/ui/browse';
import type { ReactNode } from 'react';
import { useLoaderData } from 'react-router-dom';

export const load = loadInformation;

export default function InformationPage(): ReactNode {
  return (
    <InformationScreen page={{ status: 'ready', data: useLoaderData<typeof load>().subject }} />
  );
}
