import { type Text, text } from '../../rules/language.ts';
import type { PayslipTotals } from '../../rules/payslip.ts';
import { problemsFrom } from '../problem.ts';

export const payslipProblems = problemsFrom({
  UNKNOWN_ITEM_SIGN: text(
    'Não dá para saber se "{item}" é provento ou desconto. Indique o que é.',
    'There is no telling whether "{item}" is an earning or a deduction. Say which it is.',
    'No se puede saber si "{item}" es un haber o un descuento. Indique qué es.',
  ),
  MISSING_WORKER: text(
    'A linha tem valores, mas não diz de quem são: faltam CPF, matrícula e nome.',
    'The row has amounts, but does not say whose they are: CPF, registration and name are missing.',
    'La fila tiene importes, pero no dice de quién son: faltan CPF, matrícula y nombre.',
  ),
  NAMESAKES: text(
    'A rubrica se repete para este nome, que pode ser de duas pessoas. Acrescente o CPF ou a matrícula.',
    'The item repeats for this name, which may belong to two people. Add the CPF or the registration.',
    'El concepto se repite para este nombre, que puede ser de dos personas. Agregue el CPF o la matrícula.',
  ),
  REPEATED_ITEM: text(
    'A rubrica "{item}" aparece mais de uma vez com o mesmo valor, e todas foram somadas.',
    'The item "{item}" appears more than once with the same amount, and each was counted.',
    'El concepto "{item}" aparece más de una vez con el mismo importe, y todos se sumaron.',
  ),
  NO_AMOUNTS: text(
    'Não há nenhum valor para este trabalhador, que ficou sem holerite.',
    'There are no amounts for this worker, who gets no payslip.',
    'No hay ningún importe para este trabajador, que queda sin recibo.',
  ),
  MISSING_PERIOD: text(
    'O arquivo não diz a competência de {count} holerite(s). Informe-a na revisão.',
    'The file does not give the month of {count} payslip(s). Give it at review.',
    'El archivo no indica el período de {count} recibo(s). Indíquelo en la revisión.',
  ),
  TOTALS_MISMATCH: text(
    'O {total} informado é {stated}, mas a soma dá {computed}.',
    'The stated {total} is {stated}, but the sum is {computed}.',
    'El {total} informado es {stated}, pero la suma da {computed}.',
  ),
});

export const totalNames: Record<keyof PayslipTotals, Text> = {
  earnings: text('total de proventos', 'total of earnings', 'total de haberes'),
  deductions: text('total de descontos', 'total of deductions', 'total de descuentos'),
  net: text('líquido', 'net pay', 'neto'),
};

export const neededColumns = {
  worker: text('CPF, Matrícula ou Nome', 'CPF, Registration or Name', 'CPF, Matrícula o Nombre'),
  amounts: text(
    'de valores (proventos e descontos)',
    'of amounts (earnings and deductions)',
    'de importes (haberes y descuentos)',
  ),
  description: text('Descrição da rubrica', 'Item description', 'Descripción del concepto'),
};
