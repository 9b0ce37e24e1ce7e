import { text } from '../../rules/language.ts';
import { problemsFrom } from '../problem.ts';

export const indexProblems = problemsFrom({
  NOT_INDEX_VALUES: text(
    'Envie o CSV ou JSON do Banco Central, ou uma planilha com uma coluna de mês e uma de variação mensal em %.',
    "Send Banco Central's CSV or JSON, or a spreadsheet with one column for the month and one for its change in %.",
    'Envíe el CSV o JSON del Banco Central, o una planilla con una columna de mes y otra de variación mensual en %.',
  ),
  SEVERAL_INDEXES: text(
    'Esta coluna e "{other}" trazem valores. Deixe só a variação mensal de um índice.',
    'This column and "{other}" both hold values. Keep only the monthly change of one index.',
    'Esta columna y "{other}" traen valores. Deje solo la variación mensual de un índice.',
  ),
  ACCUMULATED_INDEX: text(
    'Esta coluna traz o índice já acumulado. Envie a variação de cada mês.',
    'This column holds the index already accumulated. Send the change of each month.',
    'Esta columna trae el índice ya acumulado. Envíe la variación de cada mes.',
  ),
  INVALID_PERCENT: text(
    '"{value}" não é uma variação mensal. Escreva o percentual, como 0,52 ou -0,11.',
    '"{value}" is not a monthly change. Write the percentage, as in 0,52 or -0,11.',
    '"{value}" no es una variación mensual. Escriba el porcentaje, como 0,52 o -0,11.',
  ),
  MONTH_WITHOUT_VALUE: text(
    'O mês {month} está sem valor e ficou de fora.',
    'The month {month} has no value and was left out.',
    'El mes {month} no tiene valor y quedó fuera.',
  ),
  CONFLICTING_MONTH: text(
    'O mês {month} já está na linha {row}, com outro valor.',
    'The month {month} is already in row {row}, with another value.',
    'El mes {month} ya está en la fila {row}, con otro valor.',
  ),
});
