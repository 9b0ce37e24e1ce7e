import type { ReactElement } from 'react';
import { PayPage } from './pay-page.tsx';

export default function SalariesScreen(): ReactElement {
  return <PayPage kind="payslip" />;
}
