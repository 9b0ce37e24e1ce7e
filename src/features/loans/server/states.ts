import { stateMachine } from '../../../platform/server/state-machine.ts';
import { refuse } from '../locales/server.ts';
import { type LoanStage, type LoanState, pendingStates } from '../schemas.ts';
import type { Loan } from './tables.ts';

type Standing = LoanState | LoanStage;
export type LoanMove = 'take-up' | 'ask-papers' | 'send-papers' | 'approve' | 'deny' | 'refuse';

export const standingOf = ({ state, stage }: Loan): Standing => stage ?? state;

const unpaid = [...pendingStates, 'awaiting-signature', 'awaiting-payout'] as const;

/** What people do to a loan before it is paid out. */
export const loanMoves = stateMachine<Standing, LoanMove>(
  {
    'take-up': { from: ['waiting'], to: 'under-analysis' },
    'ask-papers': { from: ['waiting', 'under-analysis'], to: 'waiting-documentation' },
    'send-papers': { from: ['waiting-documentation'], to: 'under-analysis' },
    approve: { from: ['waiting', 'under-analysis', 'waiting-documentation'], to: 'awaiting-signature' },
    deny: { from: unpaid, to: 'denied' },
    refuse: { from: unpaid, to: 'refused' },
  },
  () => refuse('LOAN_WRONG_STATE'),
);
