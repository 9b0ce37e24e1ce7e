import type { ReactElement } from 'react';
import { PayPage } from './pay-page.tsx';

export default function BenefitsScreen(): ReactElement {
  return <PayPage kind="benefit" />;
}
