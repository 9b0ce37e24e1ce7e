import { bold, centre, right } from './pen.ts';

// Layouts nobody has seen: each seed picks its own wording, field order, alignment, table and totals.

function chooser(seed) {
  let state = Math.imul(seed, 2654435761) >>> 0;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const shuffle = (list) =>
    list
      .map((entry) => [random(), entry])
      .sort(([one], [other]) => one - other)
      .map(([, entry]) => entry);
  return { pick, shuffle, word: (choices) => pick(...choices.split('|')) };
}

/** Draws `[label, value, width]` fields in one of the usual arrangements, and returns where they end. */
function drawFields(pen, top, fields, { arrangement, labelStyle, caps }) {
  let [x, y] = [0, top];
  const step = arrangement.startsWith('under') ? 23 : 12;
  for (const [written, value, narrow] of fields) {
    const label = caps ? written.toUpperCase() : written;
    const width = arrangement.startsWith('under') ? Math.max(narrow, 135) : 270;
    if (x + width > 545) [x, y] = [0, y + step];
    if (arrangement === 'inline') pen.row(y, [[x, `${label}: ${value}`]]);
    else if (arrangement === 'beside')
      pen.row(y, [
        [x, label, labelStyle],
        [x + 115, value],
      ]);
    else if (arrangement === 'beside-colon') pen.row(y, [right(x + 112, `${label}:`, labelStyle), [x + 116, value]]);
    else if (arrangement === 'under-centred')
      pen.boxes(y, [[x + width / 2, label, value, { align: 'centre' }]], labelStyle);
    else if (arrangement === 'under-right') {
      pen.row(y, [[x, label]], labelStyle);
      pen.row(y + 10, [/^[\d.,R$ ]+$/.test(value) ? right(x + width - 8, value) : [x, value]]);
    } else pen.boxes(y, [[x, label, value]], labelStyle);
    x += width;
  }
  return y + step;
}

export function composedLayout(seed) {
  const { pick, shuffle, word } = chooser(seed);
  const look = () => ({
    arrangement: word('inline|beside|beside-colon|under|under|under-centred|under-right'),
    labelStyle: pick(bold, { size: 6 }, { size: 7 }, {}),
    caps: pick(true, false),
  });
  const [headLook, footLook] = [look(), look()];
  const month = pick(
    (slip) => `${slip.month}/${slip.year}`,
    (slip) => `${slip.monthName} de ${slip.year}`,
    (slip) => `${slip.monthName.toUpperCase()} / ${slip.year}`,
    (slip) => slip.range,
  );
  const fields = shuffle([
    [
      word('Nome|Nome do Empregado|Funcionário|Colaborador(a)|Nome Completo|Empregado|Nome do Colaborador'),
      (slip) => slip.name,
      200,
    ],
    [word('Matrícula|Matr.|Registro|Chapa|Cód. Func.|Nº Registro|Cadastro|RE'), (slip) => slip.registration, 70],
    [
      word('CPF|C.P.F.|CPF/MF|Nº CPF|CPF do Empregado'),
      pick(
        (slip) => slip.cpf,
        (slip) => slip.rawCpf,
      ),
      100,
    ],
    [word('Competência|Mês/Ano|Referência|Período|Mês de Referência|Ref.'), month, 130],
    [word('Tipo de Folha|Folha|Tipo de Cálculo|Tipo'), (slip) => slip.type, 100],
    [word('Admissão|Data de Admissão|Dt. Adm.'), (slip) => slip.admission, 80],
    [
      word('Cargo|Função|Cargo/Função'),
      pick(
        () => 'OPERADOR DE CAIXA',
        () => 'Gestor de Férias',
        (slip) => slip.position,
      ),
      160,
    ],
    ...shuffle([
      ['Data de Pagamento', (slip) => slip.paid, 90],
      [word('Setor|Centro de Custo|Local de Trabalho|Diretoria'), () => 'RECURSOS HUMANOS', 130],
      [word('PIS/PASEP|NIT'), () => '120.12345.67-2', 90],
      [word('Salário|Salário Base|Sal. Hora'), (slip) => slip.base, 90],
      [word('Escolaridade|Estado Civil|Forma de Pagamento'), () => 'Não Informado', 100],
      [word('Dep. IR|Dep. SF|Filhos'), () => '2', 50],
      ['Banco/Agência', () => '341 / 0921', 90],
    ]).slice(0, pick(0, 2, 4)),
  ]);
  const title = word('Recibo de Pagamento|DEMONSTRATIVO DE PAGAMENTO|Contra-Cheque|Folha Individual|Holerite');
  const titles = {
    code: word('Cód.|Código|Evento|Verba|Rubrica|Nº|CÓD'),
    description: word('Descrição|Histórico|Discriminação|DESCRIÇÃO DA VERBA|Especificação'),
    reference: word('Ref.|Referência|Qtde|Quant.|Horas/Dias|Índice|Qtd./Ref.'),
    earning: word('Vencimentos|Proventos|Vantagens|Créditos|Rendimentos|Ganhos'),
    deduction: word('Descontos|Débitos|Deduções'),
  };
  const table = word('columns|columns|columns|minus|suffix|marker|sections|titles-only');
  const titleAlign = pick('left', 'centre', 'right');
  const currency = pick('', '', 'R$ ');
  const totalLabels = [
    pick(`Total de ${titles.earning}`, `Tot. ${titles.earning}`, 'Total Bruto'),
    `Total ${titles.deduction}`,
    word('Valor Líquido|Líquido a Receber|Total Líquido|Líquido|Salário Líquido|Total a Receber'),
  ];
  const [copies, slots] = pick([1, 1], [2, 1], [1, 2]);

  function drawItems(pen, top, items) {
    const head = (left, end, text) =>
      titleAlign === 'left' ? [left, text] : titleAlign === 'right' ? right(end, text) : centre((left + end) / 2, text);
    const values =
      table === 'columns'
        ? [head(365, 445, titles.earning), head(455, 540, titles.deduction)]
        : [table === 'marker' ? [400, 'D/C'] : [], head(455, 540, 'Valor')];
    if (table !== 'titles-only')
      pen.row(
        top,
        [
          [0, titles.code],
          titleAlign === 'centre' ? centre(160, titles.description) : [45, titles.description],
          head(295, 355, titles.reference),
          ...values,
        ],
        bold,
      );
    let y = top;
    items.forEach((item, at) => {
      const opensSection =
        /sections|titles-only/.test(table) && (at === 0 || Boolean(item.earning) !== Boolean(items[at - 1].earning));
      if (opensSection) y += 11;
      if (opensSection) pen.row(y, [[45, item.earning ? titles.earning : titles.deduction]], bold);
      y += 11;
      const value = item.earning
        ? item.value
        : ({ minus: `-${item.value}`, suffix: `${item.value} D` }[table] ?? item.value);
      const x = table === 'columns' && item.earning ? 445 : 540;
      pen.row(y, [
        [0, item.code],
        [45, item.description],
        right(355, item.reference),
        [404, table === 'marker' && (item.earning ? 'C' : 'D')],
        right(x, currency + value + (table === 'suffix' && item.earning ? ' C' : '')),
      ]);
    });
    return y + 18;
  }

  return {
    rows: 8,
    copies,
    slots,
    draw(pen, slip, items, last) {
      pen.row(10, [[0, slip.company, bold], right(540, title, { size: 10 })]);
      pen.row(21, [
        [0, `CNPJ: ${slip.cnpj}`],
        [200, 'Av. Quinze de Novembro, 2010'],
      ]);
      const end = drawFields(
        pen,
        38,
        fields.map(([label, value, width]) => [label, value(slip), width]),
        headLook,
      );
      const foot = drawItems(pen, end + 8, items);
      if (!last) return pen.row(foot, [[45, 'Continua na próxima página']]);
      const totals = [slip.earnings, slip.deductions, slip.net].map((total, at) => [
        totalLabels[at],
        currency + total,
        135,
      ]);
      const bases = [
        ['Base INSS', slip.base, 100],
        ['Base Cálculo FGTS', slip.base, 100],
        ['FGTS do Mês', slip.fgts, 100],
      ];
      drawFields(pen, drawFields(pen, foot, totals, footLook) + 2, bases, footLook);
    },
  };
}
