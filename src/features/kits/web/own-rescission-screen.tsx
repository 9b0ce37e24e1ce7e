import type { ReactElement } from 'react';
import { OwnKits } from './own-kits.tsx';

export default function OwnRescissionScreen(): ReactElement {
  return <OwnKits category="rescission" />;
}
