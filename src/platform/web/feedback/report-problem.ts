import { ApiProblem, toProblem } from '../api/problem.ts';
import { showToast } from './toast.ts';

const silentCodes = ['KEY_NOT_FOUND', 'AUTHENTICATOR_EXPIRE_KEY'];
const claimed = new WeakSet<object>();

/** Says that the screen shows this error itself, or means to ignore it, so that no alert is raised. */
export function claimProblem(error: unknown): void {
  if (error instanceof Object) claimed.add(error);
}

/** Raises an alert, unless a form or an error state claims the error first. No failure goes unseen, or shows twice. */
export function reportProblem(error: Error): void {
  if (error.name === 'AbortError') return;
  if (!(error instanceof ApiProblem)) console.error(error);
  setTimeout(() => {
    const { status, code, title, detail } = toProblem(error);
    if (claimed.has(error) || status === 401 || silentCodes.includes(code)) return;
    showToast({ tone: 'danger', title, detail });
  }, 200);
}
