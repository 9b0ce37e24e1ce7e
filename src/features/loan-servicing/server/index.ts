export { costOf } from './allocate.ts';
export { expectDeductions, forgetDeductions, recordDeductions } from './deductions.ts';
export { type PlannedDeduction, placeUnasked, planDeductions } from './plan-deductions.ts';
export { loanReceiptsChanged } from './rework.ts';
export { recordTerminations, type TerminationChange } from './terminations.ts';
