import { findPeriod } from '../wording/period.ts';
import { findSheetType } from '../wording/sheet-type.ts';

/** Most text of a payroll repeats on every page, so what it means is worked out once. */
export function remembered<Answer extends object | string | null>(
  find: (text: string) => Answer,
): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    let answer = answers.get(text);
    if (answer === undefined) {
      answer = find(text);
      if (answers.size >= 50_000) answers.clear();
      answers.set(text, answer);
    }
    return answer;
  };
}

export const periodIn = remembered(findPeriod);
export const sheetTypeIn = remembered(findSheetType);
