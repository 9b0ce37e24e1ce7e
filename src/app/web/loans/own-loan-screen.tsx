import type { ReactElement } from 'react';
import { Settlement } from '../../../features/loan-servicing/web/settlement.tsx';
import { OwnLoanPage } from '../../../features/loans/web/own/own-loan-page.tsx';

export default function OwnLoanScreen(): ReactElement {
  return <OwnLoanPage servicing={(loanId) => <Settlement loanId={loanId} />} />;
}
