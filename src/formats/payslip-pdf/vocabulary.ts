// Each phrase is a list of slots: `a|b` is a choice and a leading `?` makes the slot optional. Phrases are compared
// without case, accents, punctuation, spaces or the words "de", "do" and the like, so `Sal.Contr. I.N.S.S.`
// is `sal contr inss`. One phrase may have several meanings; its position decides among them.

const worker =
  'funcionario|funcionaria|funcionarioa|func|empregado|empregada|empregadoa|colaborador|colaboradora|colaboradora|trabalhador|trabalhadora|servidor|servidora|estagiario|contribuinte|segurado|prestador|cooperado|socio';
const employer = 'empregador|empregadora|empresa|estabelecimento|orgao|entidade|contratante|instituicao|patrao';
const number = 'n|no|nr|nro|num|numero';
const code = 'codigo|cod|cd';
const item = 'evento|eventos|verba|verbas|rubrica|rubricas|lancamento|lancamentos|conta|item|itens';
const earnings =
  'vencimentos|vencimento|venctos|vencto|vencim|venc|proventos|provento|prov|vantagens|vantagem|creditos|credito|rendimentos|rendimento|ganhos|receitas|pagamentos|remuneracoes|earnings';
const deductions =
  'descontos|desconto|desctos|descto|desc|deducoes|deducao|debitos|debito|retencoes|despesas|deductions';
const total = 'total|totais|tot|soma|subtotal';
const value = 'valor|vlr|vl|valores';
const base = 'base|bas|bs|b';
const reckoning = '?calculo|calc|cal|c';
const salary = 'salario|sal';
const socialSecurity = 'inss|previdencia|prev|previdenciaria|rgps|rpps|pss';
const incomeTax = 'irrf|ir|irf|irpf|impostorenda|imprenda';
const date = '?data|dt';

export const vocabulary = {
  name: [
    `nome ?completo ?${worker}`,
    worker,
    `${code}|matricula|matr|mat|registro|chapa nome ?${worker}`,
    'employee ?name',
    'name',
  ],
  payee: ['beneficiario|beneficiaria|favorecido|favorecida'],
  registration: [
    `?${number} matricula|matric|matr|mat|cadastro|chapa|registro|reg|prontuario|cracha ?${worker}|siape|funcional|esocial`,
    `${number}|${code}|id|identificacao ${worker}|pessoal|funcional|pess`,
    're|drt|masp|rf|id',
    'employee id|number|no',
  ],
  cpf: [`?${number} cpf ?mf|${number} ?${worker}`, 'cic', 'tax id'],
  employer: [`?nome ${employer}`, 'razao social', 'nome empresarial|fantasia', 'fonte pagadora', 'company|employer'],
  employerId: [
    `?${number} cnpj|cpnj|cgc ?mf|cei|cpf|caepf ?${employer}`,
    'cpf|cei cnpj',
    `cpf ${employer}`,
    `inscricao|inscr ?${employer}`,
  ],
  employerSection: [`dados|identificacao ${employer}`],
  workerSection: [`dados|identificacao ${worker}|pessoais|funcionais|cadastrais`],
  position: ['cargo|funcao|ocupacao ?funcao|cargo|atual|efetivo|emprego', 'descricao cargo|funcao', 'job title'],
  department: [
    'departamento|depto|dpto|dep|setor|secao|lotacao|cc|ccusto|department',
    'centro|c custo|custos',
    'unidade lotacao',
  ],
  cbo: ['cbo'],
  admission: [`${date} admissao|adm|admis|admiss|ingresso|contratacao|exercicio`, 'admitido|admitida ?em', 'hire date'],
  period: [
    'competencia|compet|comp|periodo|referencia|ref|mes|referente|period',
    'mes|periodo|data ?ano referencia|ref|competencia|folha',
    'mes|periodo ?ano pagamento|pagto|apuracao',
    'mes ?e ano',
    'referente ao|a ?mes',
    'pay period',
  ],
  firstDay: [`${date} inicio|inicial`],
  lastDay: [`${date} fim|final`],
  year: ['ano|exercicio'],
  leave: ['periodo gozo ?ferias', 'gozo ?ferias', 'periodo ferias'],
  sheetType: ['tipo folha|calculo|pagamento|recibo|processamento', 'folha|calculo|processamento|roteiro'],
  paymentDate: [
    'data|dt pagamento|pagto|pgto|pag|credito|deposito',
    'pago|pagamento|credito|creditado|depositado|disponivel em',
    'pagamento|pagto',
    'pay|payment date',
  ],
  otherDate: [
    `${date} emissao|impressao|nascimento|nasc|demissao|desligamento|afastamento|geracao`,
    'emitido|impresso|gerado|processado em',
    'periodo aquisitivo|aquisicao|abono',
    'ultimas|proximas ferias',
  ],
  other: [
    'filial|local|fl|banco|agencia|ag|ctps|serie|rg|pis|pasep|pispasep|nit|nis|endereco|bairro|cidade|municipio|uf|cep',
    'categoria|vinculo|regime|situacao|nivel|classe|padrao|horario|jornada|turno|sindicato|tomador|obra|unidade|pagina|pag',
    'conta corrente|salario|bancaria',
    'carga horaria',
    'forma pagamento|pagto',
    'estado civil',
    'local trabalho',
    'grau instrucao',
    'escolaridade|sexo|filhos|diretoria|gerencia|divisao',
    'tipo salario|contrato|vinculo',
    'nome mae|pai|social|banco|agencia|dependente|gestor|responsavel|beneficiario|pensionista',
    'inscricao estadual|municipal',
    `faixa ?${incomeTax}`,
    'margem ?consignavel',
  ],

  code: [`${code} ?${item}`, 'ev|evt|rub|rubr|code'],
  item: [item],
  description: [
    `descricao|descr|discriminacao|historico|denominacao|especificacao|description ?${item}`,
    `nome ${item}`,
  ],
  reference: [
    'referencia|referencias|refer|ref|quantidade|quant|qtde|qtd|qde|horas|hrs|dias|unidades|unid|indice|fator|frequencia|qty ?ref|horas|dias|qtde|qtd',
  ],
  aside: [
    'prazo|parcela|parcelas|parc|seq|percentual|perc|aliquota|taxa|unitario|competencia|comp|mesano',
    `${value} unitario|unit`,
    `base ${reckoning}`,
  ],
  earning: [`?${value} ${earnings} ?e ?vantagens`],
  deduction: [`?${value} ${deductions}`],
  informative: [
    `?${value}|${item} informativo|informativos|informativa|informativas|bases|neutro|neutros|outros|encargos`,
    'bases calculo',
    'base|bases e|outros ?informativos|outros|valores',
    'outras informacoes',
  ],
  value: [`${value} ?total|calculado|pago`, 'montante|importancia|amount'],
  marker: ['tipo|tp|t|pd|dc|cd|vd|rd|natureza|nat|sinal'],

  total: [`${total} ?geral`],
  totalEarnings: [
    `${total} ?geral ${earnings}|bruto|remuneracao`,
    `?${value}|${salary}|remuneracao|rendimento bruto|bruta`,
    'gross ?pay',
  ],
  totalDeductions: [`${total} ?geral ${deductions}`],
  net: [
    `?${value}|${total}|${salary}|remuneracao|rendimento|saldo|pagamento ?total liquido|liquida|liq ?a|aser ?receber|pagar|creditar|creditado|depositado|recebido|pago|mes|total`,
    `?${value}|${total}|saldo a receber|pagar`,
    `${value} creditado|depositado|recebido`,
    'voce recebe|recebeu',
    'net ?pay',
  ],

  salary: [`${salary} ?base|contratual|mensal|nominal|fixo|atual|basico|hora`, 'vencimento|remuneracao base|basico'],
  inssBase: [
    `${salary}|${base} ${reckoning} ?contribuicao|contrib|contr|cont ?para|p ${socialSecurity}`,
    `${salary}|base contribuicao|contrib|contr`,
    `${socialSecurity} base`,
  ],
  inss: [`${value} ${socialSecurity}`, 'inss mes|retido'],
  fgtsBase: [`${salary}|${base} ${reckoning} ?para|p fgts`, 'fgts base'],
  fgts: [
    `?${value}|deposito|dep|recolhimento fgts ?mes|mensal|recolhido|depositado|periodo`,
    'fgts a recolher|depositar',
  ],
  irrfBase: [`${salary}|${base} ${reckoning} ?para|p ${incomeTax} ?mes|cdedsimp|cded|liquida`, `${incomeTax} base`],
  irrf: [`${value} ${incomeTax}`, 'irrf|ir retido|mes'],
  dependents: [`?${number}|qtde|qtd dependentes|depend|dep ?${incomeTax}`],
} as const;

export type Meaning = keyof typeof vocabulary;

// These are searched for in a line's text, folded and with single spaces.
export const wordings = {
  title:
    /\b(holerit\w*|hollerit\w*|contra ?cheque|payslip|pay slip|(recibo|demonstrativo|comprovante|envelope|extrato) (de |do |da |mensal de )?(pagamentos?|pagto|pgto|salarios?|ferias|adiantamento|remuneracao|vencimentos|pro ?labore|13o?|decimo|plr)|termo de rescisao)\b/,
  continues:
    /\b(a transportar|continua( (na|no|em) .*)?$|continua (na|no|em) |segue (na|no|em) (prox|folha|pag|verso)|vide (folha|pagina) seguinte)/,
  carried:
    /^(de transporte|(saldo |valor |total )?transportad[oa]s?|transporte d[ae] (folha|pagina).*|(saldo|total) da (folha|pagina) anterior|continuacao.*|sub ?total.*)$/,
  summary:
    /\b(resumo (geral|da folha|de|dos|das|por|mensal)|relacao (de|dos|bancaria)|totais? (geral )?(da|do|por) (empresa|folha|filial|departamento|setor|estabelecimento|centro)|(total|quantidade|numero|qtde?) de (funcionarios|empregados|colaboradores|servidores))\b|^resumo$/,
  otherDocument: /\b((espelho|cartao|folha|registro) (de |do )?(ponto|frequencia)|ficha (de registro|financeira))\b/,
  incomeReport: /\b(ano ?calendario|informe de rendimentos|rendimentos pagos e de)\b/,
  /** Someone who is named on a payslip without being its worker. */
  thirdParty:
    /\b(responsavel|resp|(emitido|impresso|gerado|elaborado|conferido|aprovado|assinado|processado)( \w+){0,4} por|usuario|operador|emitente|contador|contadora|crc|gestor|gestora|chefia|superior|preposto|representante|pensao|pensionista|alimentand[oa]|beneficiari[oa]|favorecid[oa]|dependente(?! (s ?f|i ?r|irrf|irf|sal\w*|imp\w*)\b)|conjuge|mae|pai|testemunha)\b/,
  signature: /\b(assinatura|declaro|recebi|ass)\b/,
  company:
    /\b(ltda|eireli|epp|mei|cia|s a|prefeitura|municipio|governo|secretaria|ministerio|tribunal|camara municipal|universidade|fundacao|instituto|associacao|condominio|cooperativa|sindicato|industria|comercio|servicos|hospital|banco)\b| (me|sa|ss)$/,
  /** A company that is named on a payslip without being the employer. */
  otherCompany: /\b(tomadora?|contabil|contabilidade|contabeis|licenciado|desenvolvido)\b/,
  address: /^(rua|r|av|avenida|al|alameda|rod|rodovia|estrada|travessa|praca|cep|bairro|fone|tel)\b/,
  occupation:
    /^(aux|auxiliar|analista|assistente|ajudante|agente|atendente|coordenadora?|diretora?|encarregad[oa]|engenheir[oa]|gerente|motorista|operadora?|professora?|supervisora?|tecnic[oa]|vendedora?|mensalista|horista|folha|via|dados|estado)\b/,
  /** What sets one copy of a payslip apart from another. */
  copyMark:
    /\b((\d ?[ao]?|primeira|segunda) via|via \d|via|copia|original|d[oa]|empregador|empregado|funcionario|colaborador|empresa|(pagina|pag|folha|fl|fls) \d+( de \d+)?)\b/g,
} as const;
