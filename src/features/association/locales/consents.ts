import { type Text, text } from '../../../rules/language.ts';
import type { ConsentKind } from '../schemas.ts';

/** Shown on the form, and printed in Portuguese in the terms that are signed. */
export const consentTexts: Record<ConsentKind, Text> = {
  form: text(
    'Autorizo o envio dos dados desta ficha à associação, e que ela seja informada do fim do meu contrato de trabalho.',
    'I allow the data on this form to be sent to the association, and that it be told when my employment ends.',
    'Autorizo el envío de los datos de esta ficha a la asociación, y que se le informe del fin de mi contrato de trabajo.',
  ),
  deductions: text(
    'Autorizo meu empregador a descontar em folha a mensalidade e as parcelas que eu contratar. Ele verá os valores, nunca o motivo de um empréstimo.',
    'I allow my employer to deduct the dues, and any instalments that I agree to, from my pay. It will see the amounts, never the reason for a loan.',
    'Autorizo a mi empleador a descontar de mi sueldo la cuota social y las cuotas que yo contrate. Verá los importes, nunca el motivo de un préstamo.',
  ),
  payslips: text(
    'Autorizo o uso dos meus holerites para calcular minha margem e conferir os descontos da associação.',
    "I allow my payslips to be used to work out my margin and to check the association's deductions.",
    'Autorizo el uso de mis recibos para calcular mi margen y comprobar los descuentos de la asociación.',
  ),
};
