import type { ReactElement } from 'react';
import { NewBatchPage } from './new-batch-page.tsx';

export default function NewSalariesScreen(): ReactElement {
  return <NewBatchPage kind="payslip" />;
}
