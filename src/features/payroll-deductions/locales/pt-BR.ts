const messages = {
  title: 'Cobrança das empresas',
  description:
    'O arquivo de descontos de cada mês, conferido com os holerites publicados, e o que cada empresa tem a repassar.',
  hr: {
    title: 'Consignações',
    description:
      'O que descontar em folha para a associação. A conferência é automática quando você publica os holerites.',
    emptyNext: 'O arquivo de cada mês aparece aqui no dia de corte, se houver sócios na empresa.',
    how: 'Importe o arquivo no sistema de folha, só para este mês. Desconte apenas o que couber no pagamento: o que faltar é cobrado pela associação, e não passa para o mês seguinte.',
  },
  empty: 'Nenhum arquivo de descontos',
  emptyNext: 'Cada arquivo é gerado no dia de corte da empresa. Você também pode gerar um agora.',
  company: 'Empresa',
  period: 'Competência',
  state: 'Situação',
  asked: 'A descontar',
  deducted: 'Descontado',
  owed: 'A repassar',
  owedBack: 'A devolver à empresa',
  amount: 'Valor',
  day: 'Data',
  states: {
    awaiting: 'Aguardando holerites',
    partial: 'Faltam holerites',
    reconciled: 'Conferido',
    different: 'Com diferenças',
    unsettled: 'Repasse pendente',
  },
  lines: {
    title: 'Descontos',
    worker: 'Trabalhador',
    item: 'Rubrica',
    searchHint: 'Nome',
    registration: 'Matrícula {{registration}}',
    empty: 'Nada a descontar neste mês',
    emptyNext: 'Retire da folha os descontos do mês anterior.',
    limit: 'Rescisão: até {{percent}} das verbas',
    byHand: 'Informado por {{name}}',
    kinds: {
      dues: 'Mensalidade',
      loan: 'Consignação',
    },
    states: {
      waiting: 'Aguardando holerite',
      deducted: 'Conferido',
      short: 'A menor',
      missed: 'Não descontado',
      over: 'A maior',
    },
  },
  kept: '{{amount}} foram descontados a mais e não entram no repasse: a empresa devolve aos trabalhadores.',
  download: {
    open: 'Baixar arquivo',
    csv: 'Texto (CSV), para importar',
    xlsx: 'Planilha (XLSX)',
    pdf: 'PDF',
  },
  make: {
    open: 'Gerar arquivo',
    hint: 'Leva as mensalidades e as parcelas desse mês, e de nenhum outro.',
    done: 'Arquivo gerado. O RH da empresa já pode baixá-lo.',
  },
  remake: {
    open: 'Atualizar arquivo',
    message:
      'O arquivo passa a refletir os sócios e as parcelas de agora. Se algo mudar, o RH é avisado para importá-lo de novo.',
    done: 'Arquivo atualizado.',
  },
  result: {
    open: 'Informar',
    title: 'Informar o desconto de {{name}}',
    hint: 'Para quando o holerite não está no portal, ou está só como PDF sem itens. Um holerite com itens sempre prevalece.',
    reason: 'De onde vem a informação',
    done: 'Desconto registrado.',
  },
  transfers: {
    title: 'Repasses',
    how: 'Como',
    fromBalance: 'Com o saldo da empresa no portal',
    receive: 'Registrar repasse',
    giveBack: 'Registrar devolução',
    hint: 'Registre só o que você vê no extrato: {{amount}}. Isso não pode ser desfeito.',
    reason: 'Comprovação',
    done: 'Registrado.',
  },
};
export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'payroll-deductions': typeof messages;
  }
}
