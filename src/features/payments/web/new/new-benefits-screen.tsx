import type { ReactElement } from 'react';
import { NewBatchPage } from './new-batch-page.tsx';

export default function NewBenefitsScreen(): ReactElement {
  return <NewBatchPage kind="benefit" />;
}
