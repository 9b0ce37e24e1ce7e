import type { ReactElement } from 'react';
import { toProblem } from '../api/problem.ts';
import { Notice } from './notice.tsx';
import { claimProblem } from './report-problem.ts';

/** Shows a failed call in place, instead of as a passing alert. */
export function ProblemNotice({ error }: { error: unknown }): ReactElement | null {
  if (!error) return null;
  const { title, detail } = toProblem(error);
  claimProblem(error);
  return (
    <Notice tone="danger" title={title}>
      {detail}
    </Notice>
  );
}
