import type { ReactElement } from 'react';
import { CategoryScreen } from './category-screen.tsx';

export default function AdmissionScreen(): ReactElement {
  return <CategoryScreen category="admission" />;
}
