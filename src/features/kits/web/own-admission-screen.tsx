import type { ReactElement } from 'react';
import { OwnKits } from './own-kits.tsx';

export default function OwnAdmissionScreen(): ReactElement {
  return <OwnKits category="admission" />;
}
