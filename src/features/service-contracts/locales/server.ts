import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  SERVICE_CONTRACT_OVERLAPS: {
    status: 409,
    detail: text(
      'O contrato nº {number} deste cliente já cobre parte do período. Encerre-o antes, ou faça um aditivo.',
      "This customer's contract no. {number} already covers part of the period. End it first, or add an addendum.",
      'El contrato n.º {number} de este cliente ya cubre parte del período. Termínelo antes o haga una adenda.',
    ),
  },
  SERVICE_CONTRACT_ENDS_TOO_SOON: {
    status: 422,
    field: 'endsOn',
    detail: text(
      'O contrato não pode terminar antes de {day}, por causa do início, de um aditivo, de um reajuste ou de uma fatura.',
      'The contract cannot end before {day}, because of its start, an addendum, an adjustment or an invoice.',
      'El contrato no puede terminar antes del {day}, por su inicio, una adenda, un reajuste o una factura.',
    ),
  },
  SERVICE_CONTRACT_END_INVOICED: {
    status: 409,
    field: 'endsOn',
    detail: text(
      'O último mês já foi faturado só até {day}. Cancele essa fatura, ou faça um novo contrato.',
      'The last month was invoiced only up to {day}. Cancel that invoice, or make a new contract.',
      'El último mes ya se facturó solo hasta el {day}. Cancele esa factura o haga un nuevo contrato.',
    ),
  },
  SERVICE_CONTRACT_HAS_HISTORY: {
    status: 409,
    detail: text(
      'Um contrato com fatura, aditivo ou reajuste não é excluído. Informe a data de término.',
      'A contract with an invoice, an addendum or an adjustment is not deleted. Give it an end date.',
      'Un contrato con factura, adenda o reajuste no se elimina. Indique su fecha de término.',
    ),
  },
  CONTRACT_PLAN_NOT_OFFERED: {
    status: 422,
    field: 'planId',
    detail: text('Escolha um plano em oferta.', 'Choose a plan that is on offer.', 'Elija un plan en oferta.'),
  },
  CONTRACT_MODULE_NOT_OFFERED: {
    status: 422,
    field: 'moduleIds',
    detail: text(
      'Um dos módulos não existe ou não está mais em oferta.',
      'One of the modules does not exist, or is no longer on offer.',
      'Uno de los módulos no existe o ya no está en oferta.',
    ),
  },
  ADDENDUM_CHANGES_NOTHING: {
    status: 422,
    detail: text(
      'O aditivo não muda nada. Altere o plano, os módulos ou um preço.',
      'The addendum changes nothing. Change the plan, the modules or a price.',
      'La adenda no cambia nada. Cambie el plan, los módulos o un precio.',
    ),
  },
  ADDENDUM_TOO_EARLY: {
    status: 422,
    field: 'effectiveOn',
    detail: text(
      'O aditivo só pode valer a partir de {day}: não retroage sobre o início, um reajuste ou um mês faturado.',
      'The addendum can take effect only from {day}: it cannot reach back past the start, an adjustment or an invoiced month.',
      'La adenda solo puede regir desde el {day}: no retrocede sobre el inicio, un reajuste o un mes facturado.',
    ),
  },
  ADDENDUM_AFTER_END: {
    status: 422,
    field: 'effectiveOn',
    detail: text('O contrato termina em {day}.', 'The contract ends on {day}.', 'El contrato termina el {day}.'),
  },
  ADDENDUM_NOT_CANCELLABLE: {
    status: 409,
    detail: text(
      'Este aditivo já foi cancelado, entrou em vigor ou foi faturado. Para desfazê-lo, faça outro.',
      'This addendum has been cancelled, taken effect or been invoiced. To undo it, add another.',
      'Esta adenda ya fue cancelada, entró en vigor o se facturó. Para deshacerla, haga otra.',
    ),
  },
  NO_ADJUSTMENT_AHEAD: {
    status: 409,
    detail: text(
      'Este contrato não tem índice, ou termina antes do próximo reajuste.',
      'This contract has no index, or ends before its next adjustment.',
      'Este contrato no tiene índice o termina antes del próximo reajuste.',
    ),
  },
  ADJUSTMENT_WITHIN_A_YEAR: {
    status: 422,
    field: 'nextAdjustmentOn',
    detail: text(
      'Há no máximo um reajuste por ano: o próximo só pode ser a partir de {day}.',
      'There is at most one adjustment a year: the next can only be from {day} on.',
      'Hay como máximo un reajuste por año: el próximo solo puede ser desde el {day}.',
    ),
  },
  ADJUSTMENT_NOT_DUE: {
    status: 409,
    detail: text(
      'O próximo reajuste deste contrato é o de {day}, e só pode ser feito a partir desse dia.',
      "This contract's next adjustment is that of {day}, and can be made only from that day on.",
      'El próximo reajuste de este contrato es el del {day}, y solo puede hacerse desde ese día.',
    ),
  },
  INDEX_MONTHS_MISSING: {
    status: 409,
    detail: text(
      'Falta o {index} de {months}. Um mês sem valor nunca conta como zero: informe-o para reajustar.',
      '{index} is missing for {months}. A month with no value never counts as zero: enter it to adjust.',
      'Falta el {index} de {months}. Un mes sin valor nunca cuenta como cero: infórmelo para reajustar.',
    ),
  },
  NO_DIFFERENCE_TO_FORGO: {
    status: 409,
    detail: text(
      'Este reajuste não tem diferença que se possa dispensar, e nada foi aplicado. Confira a prévia de novo.',
      'This adjustment has no difference that can be forgone, and nothing was applied. Check the preview again.',
      'Este reajuste no tiene diferencia que se pueda dispensar y no se aplicó nada. Revise de nuevo la vista previa.',
    ),
  },
  INDEX_VALUES_CHANGED: {
    status: 409,
    detail: text(
      'Os valores do índice mudaram depois da prévia, e nada foi aplicado. Confira a prévia de novo.',
      "The index's values changed after the preview, and nothing was applied. Check the preview again.",
      'Los valores del índice cambiaron después de la vista previa y no se aplicó nada. Revísela de nuevo.',
    ),
  },
});

export const acts = {
  'service-contract.created': text(
    'Contrato de cliente criado',
    'Customer contract created',
    'Contrato de cliente creado',
  ),
  'service-contract.edited': text(
    'Contrato de cliente editado',
    'Customer contract edited',
    'Contrato de cliente editado',
  ),
  'service-contract.deleted': text(
    'Contrato de cliente excluído',
    'Customer contract deleted',
    'Contrato de cliente eliminado',
  ),
  'service-contract.amended': text('Aditivo criado', 'Addendum added', 'Adenda creada'),
  'service-contract.addendum-cancelled': text('Aditivo cancelado', 'Addendum cancelled', 'Adenda cancelada'),
  'service-contract.adjusted': text('Reajuste aplicado', 'Adjustment applied', 'Reajuste aplicado'),
  'service-contract.adjustment-waived': text('Reajuste dispensado', 'Adjustment waived', 'Reajuste dispensado'),
};

export const words = {
  number: text('Número', 'Number', 'Número'),
  plan: text('Plano', 'Plan', 'Plan'),
  modules: text('Módulos', 'Modules', 'Módulos'),
  price: text('Mensalidade', 'Monthly price', 'Mensualidad'),
  customReportPrice: text('Relatório personalizado', 'Custom report', 'Informe personalizado'),
  startsOn: text('Início', 'Start', 'Inicio'),
  endsOn: text('Término', 'End', 'Término'),
  dueDay: text('Dia do vencimento', 'Due day', 'Día de vencimiento'),
  index: text('Índice', 'Index', 'Índice'),
  neverLower: text('Nunca reduzir', 'Never lower', 'Nunca reducir'),
  adjustsAutomatically: text('Reajuste automático', 'Automatic adjustment', 'Reajuste automático'),
  nextAdjustmentOn: text('Próximo reajuste', 'Next adjustment', 'Próximo reajuste'),
  notes: text('Observações', 'Notes', 'Observaciones'),
  effectiveOn: text('Vale a partir de', 'Takes effect on', 'Rige desde'),
  description: text('Descrição', 'Description', 'Descripción'),
  percent: text('Variação acumulada', 'Accumulated change', 'Variación acumulada'),
  reason: text('Motivo', 'Reason', 'Motivo'),
};

export const planned = {
  addendum: text(
    'Aditivo {number} do contrato nº {contract}',
    'Addendum {number} to contract no. {contract}',
    'Adenda {number} del contrato n.º {contract}',
  ),
  automatic: text(
    'Contrato nº {contract}, pelo {index}: automático',
    'Contract no. {contract}, by {index}: automatic',
    'Contrato n.º {contract}, por el {index}: automático',
  ),
  byHand: text(
    'Contrato nº {contract}, pelo {index}: depende de confirmação',
    'Contract no. {contract}, by {index}: needs confirming',
    'Contrato n.º {contract}, por el {index}: requiere confirmación',
  ),
};

export const contractNotices = {
  amended: {
    type: 'service-contract-amended',
    topic: 'tasks',
    title: text(
      'Aditivo ao contrato do portal',
      "An addendum to the portal's contract",
      'Adenda al contrato del portal',
    ),
    body: text(
      'O plano da sua organização muda a partir de {day}.',
      "Your organisation's plan changes from {day}.",
      'El plan de su organización cambia desde el {day}.',
    ),
  },
  cancelled: {
    type: 'service-contract-addendum-cancelled',
    topic: 'tasks',
    title: text('Aditivo cancelado', 'Addendum cancelled', 'Adenda cancelada'),
    body: text(
      'A mudança de plano prevista para {day} foi cancelada.',
      'The change of plan due on {day} was cancelled.',
      'El cambio de plan previsto para el {day} fue cancelado.',
    ),
  },
  adjusted: {
    type: 'service-contract-adjusted',
    topic: 'tasks',
    title: text('Reajuste anual do plano', "The plan's yearly adjustment", 'Reajuste anual del plan'),
    body: text(
      'Os preços do plano da sua organização foram reajustados a partir de {day}. Se esse período já foi faturado, a diferença vem na próxima fatura.',
      "The prices of your organisation's plan were adjusted from {day}. If that period is already invoiced, the next invoice has the difference.",
      'Los precios del plan de su organización se reajustaron desde el {day}. Si ese período ya se facturó, la diferencia va en la próxima factura.',
    ),
  },
} as const;
