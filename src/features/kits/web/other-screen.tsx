import type { ReactElement } from 'react';
import { CategoryScreen } from './category-screen.tsx';

export default function OtherScreen(): ReactElement {
  return <CategoryScreen category="other" />;
}
