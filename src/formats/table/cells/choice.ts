import { fold } from '../../../rules/names.ts';
import { textOf } from '../sheet.ts';
import { type CellParser, Fault } from './fault.ts';

const unknown = new Fault('UNKNOWN_VALUE');

/** Reads a closed list. Each value comes with its wordings, separated by commas, and is itself one of them. */
export function choice<Value extends string>(wordings: Record<Value, string>): CellParser<Value> {
  const values = new Map<string, Value>();
  for (const value of Object.keys(wordings) as Value[]) {
    for (const wording of [value, ...wordings[value].split(',')]) values.set(fold(wording), value);
  }
  return (cell) => {
    const text = textOf(cell);
    // "Casado(a)", "1 - Solteiro".
    return values.get(fold(text)) ?? values.get(fold(text.replace(/\(.*\)|\/a$|^\w{1,3} ?- /gi, ''))) ?? unknown;
  };
}

const yesOrNo = choice({ yes: 'sim, s, si, y, x, 1, true, verdadeiro, v', no: 'nao, n, 0, false, falso, f' });

export const parseYesOrNo: CellParser<boolean> = (cell, style) => {
  const answer = yesOrNo(cell, style);
  return answer instanceof Fault ? answer : answer === 'yes';
};
