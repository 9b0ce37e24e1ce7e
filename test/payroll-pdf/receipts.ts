import { bold, centre, right, small } from './pen.ts';

// Half-page receipts with a column for earnings and one for deductions. All are imitations, written from descriptions.

function twoColumns(pen, top, titles, items) {
  pen.frame(0, top - 9, 540, 13);
  pen.row(top, [
    centre(18, titles[0]),
    centre(165, titles[1]),
    centre(335, titles[2]),
    centre(415, titles[3]),
    centre(498, titles[4]),
  ]);
  for (const [at, item] of items.entries()) {
    pen.row(top + 15 + at * 11, [
      right(32, item.code),
      [42, item.description],
      right(368, item.reference),
      right(452, item.earning),
      right(536, item.deduction),
    ]);
  }
}

function bases(pen, top, slip, labels) {
  const values = [slip.base, slip.base, slip.base, slip.fgts, slip.base, '27,50'];
  pen.boxes(
    top,
    labels.map((label, at) => [85 + at * 90, label, values[at], { align: 'right' }]),
  );
}

const usualTitles = ['Código', 'Descrição', 'Referência', 'Vencimentos', 'Descontos'];
const usualBases = [
  'Salário Base',
  'Sal. Contr. INSS',
  'Base Cálc. FGTS',
  'F.G.T.S do Mês',
  'Base Cálc. IRRF',
  'Faixa IRRF',
];
const toRight = { align: 'right' };

export const receipts = {
  'without-cpf': {
    copies: 2,
    omits: ['cpf'],
    draw(pen, slip, items, last) {
      pen.frame(0, 0, 540, 350);
      pen.row(12, [[4, slip.company, bold], [250, 'CC: GERAL'], right(536, slip.type)]);
      pen.row(24, [
        [4, 'CNPJ:'],
        [40, slip.cnpj],
        [250, 'Mensalista'],
        right(536, `${slip.monthName} de ${slip.year}`),
      ]);
      pen.boxes(40, [
        [4, 'Código', slip.registration],
        [50, 'Nome do Funcionário', slip.name],
        [360, 'CBO', '411010'],
        [420, 'Departamento', '1'],
        [500, 'Filial', '1'],
      ]);
      pen.row(62, [
        [50, slip.position],
        [360, 'Admissão:'],
        [430, slip.admission],
      ]);
      twoColumns(pen, 80, usualTitles, items);
      const shown = (total) => (last ? total : '**********');
      pen.boxes(285, [
        [452, 'Total de Vencimentos', shown(slip.earnings), toRight],
        [536, 'Total de Descontos', shown(slip.deductions), toRight],
      ]);
      if (!last) pen.row(295, [[42, 'A TRANSPORTAR']]);
      pen.row(314, [[390, 'Valor Líquido'], right(536, shown(slip.net), bold)]);
      if (last) bases(pen, 332, slip, usualBases);
      pen.row(330, [
        [552, 'Declaro ter recebido a importância líquida discriminada neste recibo.', { angle: -90, size: 7 }],
      ]);
    },
  },

  'with-cpf': {
    copies: 2,
    draw(pen, slip, items, last) {
      pen.frame(0, 0, 540, 365);
      pen.row(12, [[4, `0001-${slip.company}`], right(536, 'Demonstrativo de Pagamento de Salário')], bold);
      pen.row(25, [
        [4, `CNPJ ${slip.cnpj}`],
        [190, slip.cpf && `CPF: ${slip.cpf}`],
        [370, `${slip.month}/${slip.year}`],
        right(536, slip.type),
      ]);
      pen.boxes(40, [
        [4, 'Cadastro', slip.registration],
        [55, 'Nome do Funcionário', slip.name],
        [330, 'CBO', '411010'],
        [380, 'Empresa', '1'],
        [420, 'Local', '1'],
        [455, 'Departamento', '01.007'],
        [520, 'FL', '01'],
      ]);
      pen.row(62, [
        [55, slip.position],
        [330, `Data Admissão: ${slip.admission}`],
      ]);
      twoColumns(pen, 80, ['Ev', 'Descrição', 'Referência', 'Proventos', 'Descontos'], items);
      if (last) {
        pen.row(290, [right(368, 'Total'), right(452, slip.earnings), right(536, slip.deductions)]);
        pen.row(306, [right(452, 'Total Líquido'), right(536, slip.net)], bold);
        bases(pen, 322, slip, ['Salário Base', 'Sal Cont INSS', 'Bas Cálc FGTS', 'FGTS Mês', 'Bas Cálc IRRF', 'Faixa']);
      } else pen.row(290, [right(536, 'Continua na próxima folha')]);
      pen.row(356, [
        [4, 'Recebi em ____/____/______'],
        [260, 'Assinatura: ______________________________'],
      ]);
    },
  },

  'two-per-page': {
    slots: 2,
    omits: ['sheetType'],
    draw(pen, slip, items, last) {
      pen.row(12, [[4, slip.company], right(536, 'Recibo de Pagamento de Salário')], bold);
      pen.row(24, [[4, `CNPJ: ${slip.cnpj}`], right(536, `${slip.monthName}/${slip.year}`)]);
      pen.row(40, [
        [4, `${slip.registration.padStart(6, '0')} - ${slip.name}`],
        [380, slip.cpf && `CPF: ${slip.cpf}`],
      ]);
      pen.row(51, [
        [4, 'Centro de Custo: COMERCIAL'],
        [380, `Data Admissão ${slip.admission}`],
      ]);
      pen.row(62, [
        [4, `Função: ${slip.position}`],
        [380, 'C.B.O.: 411010'],
      ]);
      twoColumns(pen, 80, ['Cód', ...usualTitles.slice(1)], items);
      if (last) {
        pen.boxes(285, [
          [452, 'Total de Vencimentos', slip.earnings, toRight],
          [536, 'Total de Descontos', slip.deductions, toRight],
        ]);
        pen.row(312, [[380, 'Valor Líquido ==>'], right(536, slip.net)]);
        bases(pen, 328, slip, usualBases);
      } else pen.row(295, [centre(270, '*** CONTINUA ***')]);
      pen.row(356, [
        [4, 'Declaro ter recebido a importância líquida deste recibo.'],
        [300, '___/___/_____'],
      ]);
    },
  },

  'date-range': {
    copies: 2,
    omits: ['sheetType'],
    draw(pen, slip, items, last, copy) {
      pen.row(12, [[4, `00042 ${slip.company}`], right(536, 'Recibo de Pagamento de Salário', { size: 12 })]);
      pen.row(23, [
        [4, 'Rua Sete de Setembro, 2020 - Centro'],
        right(536, copy === 0 ? '1ª Via - Empregador' : '2ª Via - Empregado', small),
      ]);
      pen.row(34, [
        [4, slip.range],
        [200, 'ADMINISTRACAO GERAL'],
        [400, slip.rawCnpj.replace(/^(\w{8})(\w{4})/, '$1/$2-')],
      ]);
      pen.row(52, [
        [4, slip.registration.padStart(6, '0')],
        [50, slip.name],
        [330, slip.position],
      ]);
      pen.row(63, [
        [50, `CPF ${slip.cpf}`],
        [200, 'PIS 120.12345.67-2'],
        [330, `Admitido em ${slip.admission}`],
      ]);
      twoColumns(pen, 80, ['Cód.', ...usualTitles.slice(1)], items);
      if (!last) return pen.row(290, [[42, 'Continua...']]);
      pen.row(290, [right(452, slip.earnings), right(536, slip.deductions)]);
      pen.row(308, [[4, 'Feliz Natal e Próspero Ano Novo'], [380, 'Valor Líquido'], right(536, slip.net)]);
      bases(pen, 326, slip, ['Saldo Base', ...usualBases.slice(1)]);
    },
  },

  'boxed-fields': {
    copies: 2,
    draw(pen, slip, items, last) {
      pen.row(10, [
        [4, 'Recibo de Pagamento', { size: 13 }],
        [300, 'Data e Assinatura', small],
      ]);
      pen.row(20, [
        [4, `( ${slip.type} )`],
        [300, '___/___/___  ____________________'],
      ]);
      pen.boxes(32, [
        [4, 'Empregador', slip.company],
        [250, 'Inscrição', `CNPJ: ${slip.cnpj}`],
        [380, 'Admissão', slip.admission],
        [445, 'Competência', `${slip.monthName} de ${slip.year}`],
      ]);
      pen.boxes(53, [
        [4, 'Empregado', `${slip.registration.padStart(6, '0')} ${slip.name}`],
        [250, 'Cargo', slip.position],
        [445, 'Lotação', '001 GERAL'],
      ]);
      pen.boxes(74, [
        [4, 'CPF', slip.cpf],
        [100, 'Banco', '001'],
        [250, 'Agência', '1234-5'],
        [380, 'Conta', '98765-4'],
        [445, 'Tipo de Conta', 'Conta Salário'],
      ]);
      pen.row(98, [centre(270, 'Discriminação das Verbas')]);
      twoColumns(pen, 111, ['Cod.', 'Descrição', 'Referência', 'Provento', 'Desconto'], items);
      if (!last) return;
      pen.row(
        305,
        [
          [378, 'Total de Proventos'],
          [460, 'Total de Descontos'],
        ],
        small,
      );
      pen.row(315, [right(452, slip.earnings), right(536, slip.deductions)]);
      pen.row(326, [[460, 'Líquido a Receber']], small);
      pen.row(336, [right(536, slip.net, bold)]);
      const labels = [
        'Salário Contratual',
        'Base de Cálculo do INSS',
        'Base de Cálculo do FGTS',
        'FGTS',
        'Base de Cálculo do IRRF',
      ];
      pen.row(
        348,
        labels.map((label, at) => [4 + at * 108, label]),
        small,
      );
      pen.row(
        358,
        labels.map((_label, at) => right(104 + at * 108, at === 3 ? slip.fgts : slip.base)),
      );
    },
  },

  'left-titles': {
    rows: 30,
    draw(pen, slip, items, last) {
      pen.row(12, [centre(270, 'DEMONSTRATIVO DE PAGAMENTO', { spacing: 3, echo: true })]);
      pen.boxes(
        32,
        [
          [4, 'Matrícula', slip.registration],
          [70, 'Nome', slip.name],
          [330, 'Situação Funcional', 'Em Atividade'],
          [440, 'Data de Admissão', slip.admission],
        ],
        bold,
      );
      pen.boxes(
        56,
        [
          [4, 'Função', slip.position],
          [200, 'CPF', slip.rawCpf],
          [330, 'Data de Pagamento', slip.paid],
          [440, 'Referência', `${slip.monthName.slice(0, 3).toUpperCase()}/${slip.year}`],
        ],
        bold,
      );
      pen.boxes(
        80,
        [
          [4, 'Razão Social', slip.company],
          [330, 'C.N.P.J.', slip.rawCnpj],
          [440, 'Tipo de Folha', slip.type],
        ],
        bold,
      );
      pen.row(
        112,
        [
          [4, 'Evento'],
          [50, 'Descrição do Evento'],
          [270, 'Qtde.'],
          [340, 'Proventos (R$)'],
          [445, 'Descontos (R$)'],
        ],
        bold,
      );
      for (const [at, item] of items.entries()) {
        pen.row(126 + at * 12, [
          [4, item.code],
          [50, item.description],
          right(334, item.reference),
          right(440, item.earning || '0,00'),
          right(540, item.deduction || '0,00'),
        ]);
      }
      if (!last) return;
      pen.row(
        500,
        [
          [4, 'Base p/ FGTS'],
          [120, 'FGTS do mês'],
          [340, 'Total de'],
          [445, 'Total de'],
        ],
        bold,
      );
      pen.row(
        509,
        [
          [340, 'Proventos'],
          [445, 'Descontos'],
        ],
        bold,
      );
      pen.row(520, [
        right(110, slip.base),
        right(230, slip.fgts),
        right(440, slip.earnings),
        right(540, slip.deductions),
      ]);
      pen.row(536, [[445, 'Líqüido a Receber']], bold);
      pen.row(548, [right(540, `R$ ${slip.net}`)]);
    },
  },

  'pre-printed': {
    copies: 2,
    omits: ['cpf'],
    draw(pen, slip, items, last) {
      pen.row(12, [[4, slip.company], right(536, slip.type)]);
      pen.row(24, [[4, slip.cnpj], right(536, `${slip.monthName} de ${slip.year}`)]);
      pen.row(50, [
        [4, slip.registration],
        [50, slip.name],
        [360, '411010'],
        [420, '1'],
      ]);
      pen.row(62, [
        [50, slip.position],
        [430, slip.admission],
      ]);
      twoColumns(pen, 80, [], items);
      if (!last) return pen.row(295, [[42, 'A TRANSPORTAR']]);
      pen.row(295, [right(452, slip.earnings), right(536, slip.deductions)]);
      pen.row(314, [right(536, slip.net)]);
      pen.row(342, [right(85, slip.base), right(175, slip.base), right(265, slip.base), right(355, slip.fgts)]);
    },
  },

  'copies-side-by-side': {
    copies: 2,
    across: true,
    rows: 25,
    draw(pen, slip, items, last, copy) {
      pen.row(12, [[0, slip.company, bold], right(380, 'RECIBO DE PAGAMENTO')]);
      pen.row(24, [[0, `CNPJ ${slip.cnpj}`], right(380, `${slip.type} - ${slip.month}/${slip.year}`)]);
      pen.row(42, [
        [0, `Funcionário: ${slip.registration} - ${slip.name}`],
        [280, `CPF: ${slip.cpf}`],
      ]);
      pen.row(54, [
        [0, `Cargo: ${slip.position}`],
        [280, `Admissão: ${slip.admission}`],
      ]);
      pen.row(
        74,
        [[0, 'Cód'], [30, 'Histórico'], right(260, 'Ref.'), right(320, 'Créditos'), right(380, 'Débitos')],
        bold,
      );
      for (const [at, item] of items.entries()) {
        pen.row(88 + at * 11, [
          [0, item.code],
          [30, item.description],
          right(260, item.reference),
          right(320, item.earning),
          right(380, item.deduction),
        ]);
      }
      if (last) pen.row(400, [[30, 'TOTAIS'], right(320, slip.earnings), right(380, slip.deductions)]);
      pen.row(414, last ? [[230, 'LÍQUIDO'], right(380, slip.net)] : [[230, 'CONTINUA']]);
      pen.row(460, [[0, copy === 0 ? 'Assinatura do funcionário' : 'Via do funcionário']]);
    },
  },
};
