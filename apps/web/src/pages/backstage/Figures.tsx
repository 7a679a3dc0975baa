import { useItemFigures } from '@houselights/features/studio';
import { FiguresScreen } from '@houselights/ui/studio';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';

export default function FiguresPage(): ReactNode {
  const { id = '' } = useParams();
  return <FiguresScreen {...useItemFigures(id)} />;
}
