import { type RefusalKind, refusalsFrom } from '../../../platform/server/refusal.ts';
import { type Text, text } from '../../../rules/language.ts';
import type { Notice } from '../../notifications/server/index.ts';

const conflict = (...words: Parameters<typeof text>): RefusalKind => ({ status: 409, detail: text(...words) });
const unfit = (...words: Parameters<typeof text>): RefusalKind => ({ status: 422, detail: text(...words) });

const refusals = {
  LOAN_NEEDS_MEMBERSHIP: conflict(
    'Os empréstimos são para sócios. Preencha e assine a ficha de adesão; o pedido pode ser feito logo depois.',
    'Loans are for members. Fill in and sign the membership form; a request can follow at once.',
    'Los préstamos son para socios. Complete y firme la ficha de adhesión; la solicitud puede hacerse enseguida.',
  ),
  LOAN_NEEDS_CONSENT: conflict(
    'Falta a autorização para consultar os holerites e descontar em folha, dada na ficha de adesão.',
    'The consent to read payslips and to deduct from pay, given on the membership form, is missing.',
    'Falta la autorización para consultar los recibos y descontar en nómina, dada en la ficha de adhesión.',
  ),
  LOANS_NOT_OFFERED: conflict(
    'A associação não está concedendo empréstimos para esta empresa no momento.',
    'The association is not lending at this company at the moment.',
    'La asociación no está concediendo préstamos para esta empresa en este momento.',
  ),
  // A termination is the employer's to announce.
  LOAN_NOT_DEDUCTIBLE: conflict(
    'No momento não é possível incluir novas parcelas na folha deste contrato de trabalho.',
    "New instalments cannot be put on this employment's payroll at present.",
    'Por ahora no se pueden incluir nuevas cuotas en la nómina de este contrato de trabajo.',
  ),
  LOAN_TENURE_UNKNOWN: conflict(
    'Falta a data de admissão no cadastro, e o tempo de empresa é exigido. O RH pode informá-la.',
    'The record has no admission date, and time in service is required. HR can add it.',
    'Falta la fecha de admisión en el registro, y se exige antigüedad. RR. HH. puede informarla.',
  ),
  LOAN_TENURE_SHORT: conflict(
    'O tempo mínimo de empresa, em meses, é {months}. O pedido pode ser feito a partir de {day}.',
    'The least time in service, in months, is {months}. A request can be made from {day}.',
    'La antigüedad mínima, en meses, es {months}. La solicitud puede hacerse desde el {day}.',
  ),
  LOAN_NO_PAYSLIP: conflict(
    'Não há holerite mensal com valores detalhados desde {month}, e sem ele não dá para calcular a margem. Assim que o RH publicar um, a simulação abre.',
    'There is no itemised monthly payslip since {month}, so the margin cannot be worked out. The simulator opens as soon as HR publishes one.',
    'No hay recibo mensual con importes detallados desde {month}, y sin él no se puede calcular el margen. El simulador se abre en cuanto RR. HH. publique uno.',
  ),
  LOAN_NO_BANK_DATA: conflict(
    'Falta uma conta ou chave Pix para receber o dinheiro. Informe-a na ficha de adesão.',
    'There is no account or Pix key to receive the money. Add one on the membership form.',
    'Falta una cuenta o clave Pix para recibir el dinero. Indíquela en la ficha de adhesión.',
  ),
  TOO_MANY_LOANS: conflict(
    'O limite de empréstimos e pedidos ao mesmo tempo é {most}. É preciso quitar ou desistir de um antes.',
    'The limit of loans and requests at one time is {most}. One must be settled or given up first.',
    'El límite de préstamos y solicitudes a la vez es {most}. Primero hay que liquidar o desistir de uno.',
  ),
  LOAN_AMOUNT_OUT_OF_RANGE: unfit(
    'O valor vai de {least} a {most}. {advice}',
    'The amount goes from {least} to {most}. {advice}',
    'El importe va de {least} a {most}. {advice}',
  ),
  LOAN_TERM_OUT_OF_RANGE: unfit(
    'O número de parcelas vai de {least} a {most}. {advice}',
    'The number of instalments goes from {least} to {most}. {advice}',
    'El número de cuotas va de {least} a {most}. {advice}',
  ),
  LOAN_OVER_MARGIN: unfit(
    'A parcela de {instalment} passa da margem livre, que é de {free} por mês. {advice}',
    'The instalment of {instalment} is over the free margin of {free} a month. {advice}',
    'La cuota de {instalment} supera el margen libre, que es de {free} al mes. {advice}',
  ),
  LOAN_TERMS_CHANGED: conflict(
    'As condições mudaram desde a simulação, e nada foi pedido. Confira os novos valores e peça de novo.',
    'The terms have changed since the simulation, and nothing was requested. Check the new figures and ask again.',
    'Las condiciones cambiaron desde la simulación y no se solicitó nada. Revise los nuevos importes y pida de nuevo.',
  ),
  LOAN_WRONG_STATE: conflict(
    'A situação deste empréstimo não permite mais esta ação. Atualize a página.',
    'This loan no longer stands where that can be done. Reload the page.',
    'La situación de este préstamo ya no permite esta acción. Actualice la página.',
  ),
  OWN_LOAN: {
    status: 403,
    detail: text(
      'Este empréstimo é seu. Outra pessoa da associação precisa fazer isto.',
      'This loan is yours. Someone else at the association must do this.',
      'Este préstamo es suyo. Otra persona de la asociación debe hacerlo.',
    ),
  },
  LOAN_PAPERS_EMPTY: {
    status: 400,
    field: 'attachmentIds',
    detail: text('Anexe ao menos um arquivo.', 'Attach at least one file.', 'Adjunte al menos un archivo.'),
  },
  LOAN_PAYOUT_AT_BANK: conflict(
    'O pagamento já foi enviado ao banco. Espere a confirmação: o prazo de 7 dias para desistir só começa com ela.',
    'The payment has gone to the bank. Wait for its confirmation: the 7 days to withdraw only start then.',
    'El pago ya se envió al banco. Espere la confirmación: los 7 días para desistir solo empiezan entonces.',
  ),
  LOAN_WITHDRAWAL_OVER: conflict(
    'O prazo para desistir acabou em {day}. Você ainda pode quitar antes, com desconto dos juros.',
    'The time to withdraw ended on {day}. You can still settle early, with interest taken off.',
    'El plazo para desistir terminó el {day}. Aún puede liquidar antes, con descuento de los intereses.',
  ),
  LOAN_NOT_PAYABLE: conflict(
    'O empréstimo {code} não está aguardando liberação. Atualize a página.',
    'Loan {code} is not waiting to be paid out. Reload the page.',
    'El préstamo {code} no está esperando desembolso. Actualice la página.',
  ),
  LOAN_RETURN_UNREADABLE: {
    status: 422,
    field: 'file',
    detail: text('Nada foi aplicado. {reason}', 'Nothing was applied. {reason}', 'No se aplicó nada. {reason}'),
  },
  MEMBER_HAS_LOANS: conflict(
    'O empréstimo {code} ainda está em aberto. É preciso quitá-lo ou desistir dele antes de sair da associação.',
    'Loan {code} is still open. It must be settled or given up before leaving the association.',
    'El préstamo {code} sigue abierto. Hay que liquidarlo o desistir de él antes de salir de la asociación.',
  ),
  LENDING_RULES_IN_THE_PAST: {
    status: 422,
    field: 'validFrom',
    detail: text(
      'As regras valem de hoje em diante.',
      'Rules apply from today onwards.',
      'Las reglas rigen de hoy en adelante.',
    ),
  },
} satisfies Record<string, RefusalKind>;
export const refuse = refusalsFrom(refusals);

export const words = {
  loans: text('Empréstimos', 'Loans', 'Préstamos'),
  loanNamed: text('Empréstimo {code}', 'Loan {code}', 'Préstamo {code}'),
  payouts: text('Liberação de empréstimos', 'Loan payouts', 'Desembolso de préstamos'),
  rules: text('Regras de crédito', 'Lending rules', 'Reglas de crédito'),
  contract: text('Contrato de empréstimo', 'Loan contract', 'Contrato de préstamo'),
  paper: text('Comprovante para empréstimo', 'Paper for a loan', 'Comprobante para préstamo'),
  wouldFit: text('Cabe: {amount} em {count}x.', 'This would fit: {amount} in {count}x.', 'Cabe: {amount} en {count}x.'),
  nothingFits: text(
    'Nem o menor empréstimo cabe na margem agora.',
    'Not even the smallest loan fits the margin now.',
    'Ni el préstamo más pequeño cabe ahora en el margen.',
  ),
  noPayments: text(
    'O arquivo não traz nenhum pagamento.',
    'The file holds no payment.',
    'El archivo no trae ningún pago.',
  ),
  ownData: text(
    'Seus pedidos de empréstimo, com motivos, parcelas e histórico.',
    'Your loan requests, with their reasons, instalments and history.',
    'Sus solicitudes de préstamo, con motivos, cuotas e historial.',
  ),
} satisfies Record<string, Text>;

export const acts = {
  'loan.requested': text('Pediu um empréstimo', 'Requested a loan', 'Solicitó un préstamo'),
  'loan.viewed': text('Abriu um empréstimo', 'Opened a loan', 'Abrió un préstamo'),
  'loan.taken-up': text(
    'Iniciou a análise de um empréstimo',
    'Began analysing a loan',
    'Inició el análisis de un préstamo',
  ),
  'loan.papers-asked': text(
    'Pediu documentos para um empréstimo',
    'Asked for papers for a loan',
    'Pidió documentos para un préstamo',
  ),
  'loan.papers-sent': text(
    'Enviou documentos de um empréstimo',
    'Sent papers for a loan',
    'Envió documentos de un préstamo',
  ),
  'loan.approved': text('Aprovou um empréstimo', 'Approved a loan', 'Aprobó un préstamo'),
  'loan.denied': text('Negou um empréstimo', 'Denied a loan', 'Denegó un préstamo'),
  'loan.expired': text('Encerrou um pedido parado', 'Ended an idle request', 'Cerró una solicitud detenida'),
  'loan.withdrawn': text('Desistiu de um empréstimo', 'Withdrew from a loan', 'Desistió de un préstamo'),
  'loan.return-applied': text(
    'Aplicou um retorno de liberações',
    'Applied a return of payouts',
    'Aplicó un retorno de desembolsos',
  ),
  'lending-rules.added': text('Definiu regras de crédito', 'Set lending rules', 'Definió reglas de crédito'),
};

// An e-mail may go to the employer's mailbox, and a push to a shared phone, so a member's notice does not say "loan".
export const loanNotices = {
  moved: {
    type: 'loan-moved',
    topic: 'requests',
    confidential: true,
    title: text('Novidade na associação', 'News from the association', 'Novedad en la asociación'),
    body: text(
      'Há uma atualização para você. Abra o portal para ver.',
      'There is an update for you. Open the portal to see it.',
      'Hay una actualización para usted. Abra el portal para verla.',
    ),
  },
  toDecide: {
    type: 'loan-to-decide',
    topic: 'tasks',
    confidential: true,
    title: text('Empréstimo para analisar', 'A loan to analyse', 'Préstamo para analizar'),
    body: text(
      'O pedido {code} aguarda análise.',
      'Request {code} is waiting to be analysed.',
      'La solicitud {code} espera análisis.',
    ),
  },
  payout: {
    type: 'loan-payout-waiting',
    topic: 'tasks',
    confidential: true,
    title: text('Liberação de empréstimos', 'Loan payouts', 'Desembolso de préstamos'),
    body: text('Um lote precisa da sua atenção.', 'A batch needs your attention.', 'Un lote necesita su atención.'),
  },
} satisfies Record<string, Notice>;
