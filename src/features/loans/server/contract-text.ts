import { formatDay } from '../../../rules/calendar.ts';
import { formatTaxId } from '../../../rules/identity.ts';
import { payrollPeriodOf } from '../../../rules/loans/dates.ts';
import { formatAmount, formatMoney } from '../../../rules/money.ts';
import { formatRate } from '../../../rules/rate.ts';
import type { Association, Member } from '../../association/server/index.ts';
import { loanCode, loanLimits } from '../schemas.ts';
import type { Loan } from './tables.ts';

// A contract is a legal document, so it keeps its Portuguese. It never states what the loan is for.

export interface ContractText {
  title: string;
  parties: string[];
  figures: [label: string, value: string][];
  clauses: [heading: string, body: string][];
  /** The first row is the header. */
  schedule: string[][];
}

const percent = (value: string): string => `${value.replace('.', ',')}%`;

function clausesOf({
  simulation,
  marginShare,
  terminationShare,
  lateFine,
  lateMonthlyRate,
}: Loan): ContractText['clauses'] {
  const days = loanLimits.withdrawalDays;
  return [
    [
      'Empréstimo',
      'A credora empresta ao devedor o valor acima, creditado na conta ou chave Pix da ficha de adesão. As parcelas são fixas, sem correção monetária, tarifa ou seguro, calculadas pela Tabela Price com juros capitalizados por dias corridos, em ano de 365 dias. Nada é devido enquanto o valor não for creditado; até lá, qualquer das partes pode cancelar este contrato sem custo.',
    ],
    [
      'Data do crédito',
      `Os juros são contados a partir de ${formatDay(simulation.payoutOn)}. Se o crédito ocorrer antes, nada muda. Se ocorrer depois, os valores continuam os mesmos e todos os vencimentos são adiados, sem juros adicionais, por tantos meses inteiros quantos bastem para cobrir o atraso.`,
    ],
    [
      'Desconto em folha',
      `O devedor autoriza a empregadora a descontar cada parcela da folha do mês anterior ao vencimento e a repassá-la à credora (CLT, art. 462), até o limite de ${formatRate(marginShare)} da remuneração disponível do mês. O que não couber continua devido e é pago por boleto ou Pix. A empregadora recebe o valor a descontar, e nunca o motivo do empréstimo.`,
    ],
    [
      'Quitação antecipada',
      'O devedor pode quitar a dívida a qualquer tempo, no todo ou em parte, sem tarifa, pelo valor presente das parcelas à taxa deste contrato (Código de Defesa do Consumidor, art. 52, § 2º). O IOF não é devolvido.',
    ],
    [
      'Atraso',
      `Sobre o valor vencido e não pago incidem multa de ${formatRate(lateFine)} e juros de mora de ${formatRate(lateMonthlyRate)} ao mês, proporcionais aos dias de atraso.`,
    ],
    [
      'Fim do contrato de trabalho',
      `O devedor autoriza o desconto do saldo devedor nas verbas rescisórias, até ${formatRate(terminationShare)} delas, respeitados os limites da lei. O restante continua devido, nos mesmos vencimentos, por boleto ou Pix.`,
    ],
    [
      'Desistência',
      `O devedor pode desistir pelo portal até ${days} dias depois da confirmação do crédito (Código de Defesa do Consumidor, art. 49). Nesse caso devolve, em ${days} dias, somente o valor que recebeu, sem juros e sem IOF.`,
    ],
    [
      'Assinatura',
      'As partes aceitam a assinatura eletrônica deste contrato no portal. A credora manifesta sua vontade pela aprovação que o emitiu.',
    ],
  ];
}

export function contractTextOf(loan: Loan, member: Member, lender: Association): ContractText {
  const { received, iof, interest, total, financed, rows, ...terms } = loan.simulation;
  const part = (amount: number): string =>
    `${formatMoney(amount)} (${percent(((100 * amount) / total).toFixed(2))} do total)`;
  const isEven = rows.every(({ amount }) => amount === terms.instalment);
  return {
    title: `Contrato de empréstimo ${loanCode(loan.number)}`,
    parties: [
      `Credora: ${lender.legalName} (${lender.name}), ${formatTaxId(lender.taxId)}.`,
      `Devedor: ${member.name}, CPF ${formatTaxId(member.cpf)}.`,
      `Empregadora: ${member.partner.companyName}, ${formatTaxId(member.partner.companyTaxId)}.`,
    ],
    figures: [
      ['Valor que você recebe', part(received)],
      ['IOF', part(iof)],
      ['Juros', part(interest)],
      ['Total a pagar', formatMoney(total)],
      ['Parcelas', `${rows.length} de ${isEven ? '' : 'até '}${formatMoney(terms.instalment)}`],
      ['Valor financiado', formatMoney(financed)],
      ['Taxa de juros efetiva', `${formatRate(terms.monthlyRate)} ao mês; ${percent(terms.yearlyRatePercent)} ao ano`],
      [
        'Custo Efetivo Total (CET)',
        `${percent(terms.cetYearPercent)} ao ano; ${percent(terms.cetMonthPercent)} ao mês`,
      ],
      ['Primeiro vencimento', formatDay(terms.firstDueOn)],
    ],
    clauses: clausesOf(loan),
    schedule: [
      ['Parcela', 'Folha', 'Vencimento', 'Valor (R$)', 'Juros', 'Amortização', 'Saldo'],
      ...rows.map((row) => [
        ...[String(row.number), formatDay(payrollPeriodOf(row.dueOn)), formatDay(row.dueOn)],
        ...[row.amount, row.interest, row.principal, row.balance].map(formatAmount),
      ]),
    ],
  };
}
