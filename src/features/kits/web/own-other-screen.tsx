import type { ReactElement } from 'react';
import { OwnKits } from './own-kits.tsx';

export default function OwnOtherScreen(): ReactElement {
  return <OwnKits category="other" />;
}
