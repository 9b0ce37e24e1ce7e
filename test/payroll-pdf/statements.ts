import { bold, centre, right, small } from './pen.ts';

// Whole-page statements: one value column, lists side by side, or sections. All are imitations, written from descriptions.

const earningsOf = (items) => items.filter((item) => item.earning);
const deductionsOf = (items) => items.filter((item) => item.deduction);

function wrap(text, width) {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, 'g')) ?? [text];
}

export const statements = {
  'signed-values': {
    rows: 40,
    draw(pen, slip, items, last) {
      const line = (code, text, reference, value) =>
        `${code.padEnd(6)}${text.padEnd(46)}${reference.padStart(10)}${value.padStart(16)}`;
      pen.lines(10, [
        '        D E M O N S T R A T I V O   D E   P A G A M E N T O',
        `${slip.company.padEnd(45)}CNPJ : ${slip.cnpj}`,
        `No. Pessoal : ${slip.registration.padStart(8, '0').padEnd(31)}Período : ${slip.month}/${slip.year}  ${slip.type}`,
        `Nome        : ${slip.name.padEnd(40)} CPF : ${slip.cpf}`,
        `Admissão    : ${slip.admission.replaceAll('/', '.').padEnd(31)}Data Pagto : ${slip.paid.replaceAll('/', '.')}`,
        '-'.repeat(78),
        line('Rubr.', 'Descrição', 'Qtde', 'Valor '),
        '-'.repeat(78),
        ...items.map((item) =>
          line(item.code, item.description, item.reference, item.earning ? `${item.value} ` : `${item.value}-`),
        ),
        '-'.repeat(78),
        ...(last
          ? [
              `Proventos : ${slip.earnings.padEnd(14)}Descontos : ${`${slip.deductions}-`.padEnd(14)}Líqüido : ${slip.net}`,
              `Base INSS : ${slip.base.padEnd(14)}FGTS Mês : ${slip.fgts}`,
            ]
          : []),
      ]);
    },
  },

  'text-report': {
    slots: 2,
    draw(pen, slip, items, last) {
      const rule = `+${'-'.repeat(92)}+`;
      const line = (...cells) =>
        `|${cells[0].padStart(4, cells[0] && '0')}|${cells[1].padEnd(48)}|${cells[2].padStart(9)}|${cells[3].padStart(13)}|${cells[4].padStart(14)}|`;
      const wide = (left, rest = '') => `|${left.padEnd(56)}${rest.padEnd(36)}|`;
      pen.lines(10, [
        rule,
        wide(slip.company, 'RECIBO DE PAGAMENTO DE SALARIO'),
        wide(`CNPJ.......: ${slip.cnpj}`, `MES/ANO: ${slip.month}/${slip.year}`),
        wide(`EMPREGADO..: ${slip.registration.padStart(5, '0')} ${slip.name}`, slip.type.toUpperCase()),
        wide(`FUNCAO.....: ${slip.position} CBO: 4110-10`, `CPF:${slip.cpf} ADM:${slip.admission}`),
        rule,
        line('COD.', 'D E S C R I C A O', 'REFER.', 'VENCIMENTOS', 'DESCONTOS'),
        rule,
        ...items.map((item) => line(item.code, item.description, item.reference, item.earning, item.deduction)),
        rule,
        ...(last
          ? [
              wide(`TOTAL VENCIMENTOS....${slip.earnings}`, `TOTAL DESCONTOS....${slip.deductions}`),
              wide('', `LIQUIDO A RECEBER: *****${slip.net}`),
              wide(`BASE INSS: ${slip.base} BASE FGTS: ${slip.base}`, `FGTS MES: ${slip.fgts}`),
            ]
          : [wide('CONTINUA NA PROXIMA PAGINA')]),
        rule,
      ]);
    },
  },

  'marked-values': {
    rows: 40,
    draw(pen, slip, items, last) {
      pen.row(10, [centre(270, 'ESTADO DE EXEMPLO')], bold);
      pen.row(22, [centre(270, slip.company)], bold);
      pen.row(34, [centre(270, `CNPJ: ${slip.cnpj}`)]);
      pen.row(52, [centre(270, `Contracheque - ${slip.type}`)], { size: 12 });
      pen.boxes(72, [
        [0, 'MATRÍCULA', slip.registration],
        [80, 'NOME DO SERVIDOR', slip.name],
        [350, 'CPF', slip.cpf],
        [460, 'MÊS/ANO', `${slip.month}/${slip.year}`],
      ]);
      pen.boxes(96, [
        [0, 'CARGO/EMPREGO', slip.position],
        [200, 'VÍNCULO', 'Servidor'],
        [350, 'LOTAÇÃO', 'SETOR DE FÉRIAS'],
        [460, 'DATA DE INGRESSO', slip.admission],
      ]);
      pen.row(
        128,
        [
          [0, 'RUBRICA'],
          [55, 'DISCRIMINAÇÃO'],
          [310, 'P/D'],
          [345, 'PRAZO'],
          right(440, 'QUANT.'),
          right(540, 'VALOR'),
        ],
        bold,
      );
      for (const [at, item] of items.entries()) {
        pen.row(142 + at * 12, [
          [0, item.code],
          [55, item.description],
          [314, item.earning ? 'P' : 'D'],
          [350, '999'],
          right(440, item.reference),
          right(540, item.value),
        ]);
      }
      if (!last) return;
      pen.boxes(650, [
        [0, 'MARGEM CONSIGNÁVEL', '812,00'],
        [130, 'BASE PREVIDÊNCIA', slip.base],
        [270, 'BRUTO', slip.earnings],
        [370, 'DESCONTO', slip.deductions],
        [470, 'LÍQUIDO', slip.net],
      ]);
      pen.row(700, [[0, `Documento emitido em ${slip.paid} às 10:31. Autenticação: 9F3A.77B1.0C2D`, small]]);
    },
  },

  'lists-side-by-side': {
    rows: 40,
    draw(pen, slip, items, last) {
      pen.row(12, [[0, slip.company, bold], right(540, `Holerite ${slip.monthName} ${slip.year}`, bold)]);
      pen.row(24, [[0, slip.cnpj], right(540, slip.type)]);
      pen.row(46, [
        [0, 'Colaborador', bold],
        [70, slip.name],
        [350, 'Registro', bold],
        [420, slip.registration],
      ]);
      pen.row(58, [
        [0, 'Grau Instrução', bold],
        [70, 'Superior Completo'],
        [350, 'CPF', bold],
        [420, slip.cpf],
      ]);
      pen.row(70, [
        [0, 'Cargo', bold],
        [70, slip.position],
        [350, 'Salário', bold],
        [420, slip.base],
      ]);
      pen.row(96, [centre(130, 'PROVENTOS'), centre(410, 'DESCONTOS')], bold);
      for (const [left, list, total] of [
        [0, earningsOf(items), slip.earnings],
        [278, deductionsOf(items), slip.deductions],
      ]) {
        pen.row(
          109,
          [[left, 'Cód.'], [left + 24, 'Descrição'], right(left + 218, 'Ref.'), right(left + 262, 'Valor')],
          bold,
        );
        for (const [at, item] of list.entries()) {
          pen.row(
            122 + at * 11,
            [
              [left, item.code],
              [left + 24, item.description],
              right(left + 218, item.reference),
              right(left + 262, item.value),
            ],
            { size: 7 },
          );
        }
        if (last) pen.row(124 + list.length * 11 - 2, [[left + 24, 'Total'], right(left + 262, total)], bold);
      }
      if (last) pen.row(600, [[302, 'Valor líquido a receber'], right(540, slip.net)], bold);
    },
  },

  sections: {
    rows: 35,
    omits: ['code'],
    draw(pen, slip, items, last) {
      pen.row(14, [[0, 'Demonstrativo de pagamento', { size: 14 }]]);
      pen.row(30, [
        [0, `${slip.type} referente a ${slip.monthName.toLowerCase()} de ${slip.year}`],
        right(540, `Pago em ${slip.paid}`),
      ]);
      pen.row(
        54,
        [
          [0, 'Dados da empresa'],
          [280, 'Dados do colaborador'],
        ],
        bold,
      );
      pen.row(67, [
        [0, `Nome: ${slip.company}`],
        [280, `Nome: ${slip.name}`],
      ]);
      pen.row(79, [
        [0, `CNPJ: ${slip.cnpj}`],
        [280, `CPF: ${slip.cpf}`],
      ]);
      pen.row(91, [
        [0, 'Responsável: Helena Prado - CPF 721.994.496-96'],
        [280, `Matrícula: ${slip.registration}`],
      ]);
      let top = 120;
      for (const [title, list, total] of [
        ['Proventos', earningsOf(items), slip.earnings],
        ['Descontos', deductionsOf(items), slip.deductions],
      ]) {
        if (list.length === 0 && !last) continue;
        pen.row(top, [[0, title, { ...bold, size: 10 }]]);
        pen.row(top + 14, [[0, 'Descrição'], right(400, 'Referência'), right(540, 'Valor')], bold);
        for (const [at, item] of list.entries())
          pen.row(top + 28 + at * 13, [
            [0, item.description],
            right(400, item.reference),
            right(540, `R$ ${item.value}`),
          ]);
        top += 28 + list.length * 13;
        if (last) pen.row(top, [[0, `Total de ${title.toLowerCase()}`], right(540, `R$ ${total}`)], bold);
        top += 26;
      }
      if (!last) return;
      pen.row(top, [[0, 'Salário líquido'], right(540, `R$ ${slip.net}`)], bold);
      pen.row(top + 26, [[0, 'Bases de cálculo']], bold);
      pen.row(top + 40, [[0, 'Base INSS'], right(540, `R$ ${slip.base}`)]);
      pen.row(top + 53, [[0, 'Depósito FGTS'], right(540, `R$ ${slip.fgts}`)]);
    },
  },

  household: {
    rows: 35,
    omits: ['code', 'registration', 'companyCnpj'],
    draw(pen, slip, items, last) {
      pen.row(14, [centre(270, 'Recibo de Salário', { ...bold, size: 13 })]);
      pen.row(30, [centre(270, `Competência: ${slip.monthName}/${slip.year} (${slip.type})`)]);
      pen.row(54, [
        [0, 'Empregador(a): MARIA APARECIDA EXEMPLO'],
        [380, 'CPF: 721.994.496-96'],
      ]);
      pen.row(68, [
        [0, `Trabalhador(a): ${slip.name}`],
        [380, `CPF: ${slip.cpf}`],
      ]);
      pen.row(82, [
        [0, `Data de Admissão: ${slip.admission}`],
        [380, `Salário Base: R$ ${slip.base}`],
      ]);
      pen.row(110, [[0, 'Rubrica'], centre(400, 'Vencimentos'), centre(495, 'Descontos')], bold);
      for (const [at, item] of items.entries())
        pen.row(125 + at * 14, [
          [0, item.description],
          centre(400, item.earning || '-'),
          centre(495, item.deduction || '-'),
        ]);
      if (!last) return;
      const top = 130 + items.length * 14;
      pen.row(top, [[0, 'Total'], centre(400, slip.earnings), centre(495, slip.deductions)], bold);
      pen.row(top + 14, [[0, 'Total Líquido'], centre(495, slip.net)], bold);
      pen.row(top + 44, [[0, `Recebi a importância de R$ ${slip.net} referente ao pagamento acima.`]]);
      pen.row(top + 84, [centre(270, slip.name)]);
      pen.row(top + 94, [centre(270, `CPF: ${slip.cpf}`)]);
    },
  },

  'wrapped-descriptions': {
    rows: 18,
    rotate: true,
    draw(pen, slip, items, last) {
      pen.row(12, [
        [0, `Empresa: 12 - ${slip.company}`],
        [300, `CNPJ/CEI: ${slip.cnpj}`],
        right(760, `Emissão: ${slip.paid} 08:15`),
      ]);
      pen.row(24, [
        [0, `Cálculo: ${slip.type}`],
        [300, `Período: ${slip.range}`],
      ]);
      pen.row(40, [
        [0, `Chapa: ${slip.registration}`],
        [90, `Nome: ${slip.name}`],
        [400, `C.P.F.: ${slip.cpf}`],
        [540, 'Nome da Mãe: ANA MARIA EXEMPLO'],
      ]);
      if (last)
        pen.boxes(56, [
          [0, 'Total Bruto', slip.earnings],
          [120, 'Total Descontos', slip.deductions],
          [240, 'Valor Líquido', slip.net],
        ]);
      pen.row(
        88,
        [[0, 'Verba'], [50, 'Nome da Verba'], [200, 'Tipo'], right(360, 'Horas/Dias'), right(460, 'Valor R$')],
        bold,
      );
      let top = 102;
      for (const item of [...items, ...(last ? [{ code: '900', description: 'FGTS DO MES', value: slip.fgts }] : [])]) {
        const lines = wrap(item.description, 20);
        for (const [at, line] of lines.entries()) pen.row(top + at * 9, [[50, line]]);
        const kind = item.earning ? 'Provento' : item.deduction ? 'Desconto' : 'Informativa';
        pen.row(top + (lines.length - 1) * 4.5, [
          [0, item.code],
          [200, kind],
          right(360, item.reference),
          right(460, item.value),
        ]);
        top += lines.length * 9 + 5;
      }
    },
  },

  'with-stub': {
    rows: 30,
    draw(pen, slip, items, last, _copy, first) {
      if (first) {
        pen.row(12, [[0, slip.company, bold], right(540, 'Comprovante de Pagamento', bold)]);
        pen.row(24, [
          [0, `Inscrição: ${slip.cnpj}`],
          [300, `Mês: ${slip.monthName}`],
          [400, `Ano: ${slip.year}`],
        ]);
        pen.boxes(42, [
          [0, 'Matrícula / Nome', `${slip.registration} / ${slip.name}`],
          [300, 'CPF', slip.cpf],
          [400, 'Folha', slip.type],
        ]);
        pen.row(
          74,
          [[0, 'Conta'], right(90, 'Qtde'), [100, 'Descrição'], right(440, 'Rendimentos'), right(540, 'Deduções')],
          bold,
        );
      }
      for (const [at, item] of items.entries()) {
        pen.row(88 + at * 12, [
          [0, item.code],
          right(90, item.reference),
          [100, item.description],
          right(440, item.earning),
          right(540, item.deduction && `(${item.deduction})`),
        ]);
      }
      if (!last) return;
      pen.row(470, [[300, 'Total de Rendimentos'], right(540, slip.earnings)]);
      pen.row(482, [[300, 'Total de Deduções'], right(540, `(${slip.deductions})`)]);
      pen.row(494, [[300, 'Líquido Creditado'], right(540, slip.net)]);
      if (!first) return;
      pen.row(640, [[0, 'Recibo de Pagamento', bold], right(540, `${slip.month}/${slip.year}`)]);
      pen.row(654, [
        [0, `Nome: ${slip.name}`],
        [300, `Matrícula: ${slip.registration}`],
        right(540, `Líquido: ${slip.net}`),
      ]);
      pen.row(690, [
        [0, 'Data ___/___/___'],
        [300, 'Assinatura'],
      ]);
    },
  },
};
