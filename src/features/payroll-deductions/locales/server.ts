import { refusalsFrom } from '../../../platform/server/refusal.ts';
import { text } from '../../../rules/language.ts';

export const refuse = refusalsFrom({
  DEDUCTION_MONTH_TOO_FAR: {
    status: 422,
    field: 'period',
    detail: text(
      'Escolha uma competência até {month}.',
      'Choose a month up to {month}.',
      'Elija un período hasta {month}.',
    ),
  },
  NOTHING_TO_DEDUCT: {
    status: 422,
    field: 'period',
    detail: text(
      '{company} não tem mensalidade nem parcela a descontar em {month}.',
      '{company} has no dues or instalments to deduct in {month}.',
      '{company} no tiene cuotas que descontar en {month}.',
    ),
  },
  DEDUCTIONS_ANSWERED: {
    status: 409,
    field: 'period',
    detail: text(
      'O arquivo deste mês já foi conferido com a folha e não pode ser refeito.',
      "This month's file has been checked against the payroll, and cannot be made again.",
      'El archivo de este mes ya se cotejó con la nómina y no se puede rehacer.',
    ),
  },
  PAYSLIP_ANSWERED: {
    status: 409,
    detail: text(
      'O holerite já informa este desconto. Se estiver errado, o RH precisa corrigi-lo.',
      'The payslip already gives this deduction. If it is wrong, HR has to correct it.',
      'El recibo ya informa este descuento. Si está mal, RR. HH. debe corregirlo.',
    ),
  },
  OWN_DEDUCTION: {
    status: 403,
    detail: text(
      'Este desconto é seu. Outra pessoa da associação precisa informá-lo.',
      'This deduction is yours. Someone else at the association has to enter it.',
      'Este descuento es suyo. Otra persona de la asociación debe informarlo.',
    ),
  },
  OWED_AMOUNT_CHANGED: {
    status: 409,
    detail: text(
      'O valor em aberto mudou e agora é {amount}. Atualize a página e confira.',
      'The open amount has changed, and is now {amount}. Reload the page and check it.',
      'El importe pendiente cambió y ahora es {amount}. Actualice la página y revíselo.',
    ),
  },
  TRANSFER_IN_THE_FUTURE: {
    status: 422,
    field: 'paidOn',
    detail: text(
      'Registre a transferência depois de feita: a data não pode ser futura.',
      'Record a transfer once it is made: its day cannot be in the future.',
      'Registre la transferencia una vez hecha: la fecha no puede ser futura.',
    ),
  },
});

export const acts = {
  'deduction-file.made': text('Gerou arquivo de descontos', 'Made a deduction file', 'Generó un archivo de descuentos'),
  'deduction-file.remade': text(
    'Atualizou arquivo de descontos',
    'Updated a deduction file',
    'Actualizó un archivo de descuentos',
  ),
  'deduction-file.result-entered': text('Informou um desconto', 'Entered a deduction', 'Informó un descuento'),
  'deduction-file.settled': text(
    'Registrou repasse de descontos',
    'Recorded a transfer of deductions',
    'Registró una transferencia de descuentos',
  ),
};

export const words = {
  file: text('Consignações', 'Association deductions', 'Descuentos de la asociación'),
  debt: text(
    'Repasse à associação, folha de {month}',
    'To pass on to the association, payroll of {month}',
    'Transferencia a la asociación, nómina de {month}',
  ),
  paidOn: text('Data', 'Date', 'Fecha'),
  reason: text('Motivo', 'Reason', 'Motivo'),
  personalData: text(
    'O que a associação pediu e a folha descontou, mês a mês',
    'What the association asked for and payroll deducted, month by month',
    'Lo que la asociación pidió y la nómina descontó, mes a mes',
  ),
};

export const columns = {
  taxId: text('CNPJ', 'CNPJ', 'CNPJ'),
  period: text('Competência', 'Month', 'Período'),
  registration: text('Matrícula', 'Registration', 'Matrícula'),
  cpf: text('CPF', 'CPF', 'CPF'),
  name: text('Nome', 'Name', 'Nombre'),
  code: text('Rubrica', 'Item', 'Concepto'),
  amount: text('Valor', 'Amount', 'Importe'),
  limit: text('Limite na rescisão (%)', 'Termination limit (%)', 'Límite en la liquidación (%)'),
};

export const sentences = {
  ready: {
    title: text('Consignações de {month} prontas', 'Deductions for {month} are ready', 'Descuentos de {month} listos'),
    body: text(
      'Baixe o arquivo de {company} e importe-o na folha.',
      'Download the file for {company}, and import it into the payroll.',
      'Descargue el archivo de {company} e impórtelo en la nómina.',
    ),
  },
  changed: {
    title: text(
      'As consignações de {month} mudaram',
      'Deductions for {month} have changed',
      'Los descuentos de {month} cambiaron',
    ),
    body: text(
      'Baixe de novo o arquivo de {company} antes de fechar a folha.',
      'Download the file for {company} again before closing the payroll.',
      'Descargue de nuevo el archivo de {company} antes de cerrar la nómina.',
    ),
  },
};
