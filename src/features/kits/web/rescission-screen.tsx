import type { ReactElement } from 'react';
import { CategoryScreen } from './category-screen.tsx';

export default function RescissionScreen(): ReactElement {
  return <CategoryScreen category="rescission" />;
}
