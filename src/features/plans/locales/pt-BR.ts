const messages = {
  name: 'Nome',
  description: 'Descrição',
  plan: 'Plano',
  state: 'Situação',
  offered: 'À venda',
  offeredHint: 'Fora de venda, não vai para mais ninguém, e quem já tem continua com ele.',
  withdrawn: 'Fora de venda',
  edit: 'Editar {{name}}',
  askAdministrator: 'O administrador da plataforma escolhe o que a sua revenda pode vender.',
  modules: {
    title: 'Módulos',
    description: 'Cada módulo liga um conjunto de recursos do portal para o cliente que o tem.',
    forResellers: 'O que você pode oferecer aos seus clientes.',
    create: 'Novo módulo',
    codes: 'Recursos',
    always: 'Empresas, trabalhadores, acesso e segurança vêm sempre incluídos.',
    losing:
      'Os clientes com este módulo perdem na hora os recursos desmarcados, salvo se outro módulo os der. Os dados ficam guardados.',
    saved: 'Módulo salvo.',
    empty: 'Nenhum módulo ainda',
    next: 'Agrupe os recursos que você vende juntos, como holerites ou ponto.',
  },
  plans: {
    title: 'Planos',
    description: 'A tabela de preços: módulos a preço fixo, por trabalhador ativo ou por faixas.',
    forResellers: 'Os planos que você pode vender, com os preços de tabela.',
    create: 'Novo plano',
    price: 'Preço mensal',
    customReport: 'Relatório personalizado',
    customReportHint: 'Preço de cada um. Em branco, estão incluídos no plano.',
    included: 'Incluído',
    contractsKeep: 'Os contratos em vigor mantêm os preços e os módulos com que foram feitos.',
    saved: 'Plano salvo.',
    empty: 'Nenhum plano ainda',
    next: 'Crie os módulos e depois reúna-os em um plano com preço.',
  },
  pricing: {
    kind: 'Forma de cobrança',
    kinds: {
      fixed: 'Preço fixo',
      'per-worker': 'Por trabalhador ativo',
      tiers: 'Por faixas',
    },
    amount: 'Valor mensal',
    unitAmount: 'Valor por trabalhador',
    minimumAmount: 'Mínimo mensal',
    tiersHint: 'O cliente paga o valor mensal da faixa em que cai o seu número de trabalhadores ativos.',
    upTo: 'Faixa {{number}}: até',
    tierAmount: 'Valor {{number}}',
    noCeiling: 'Sem limite',
    addTier: 'Adicionar faixa',
    removeTier: 'Remover a faixa {{number}}',
  },
  price: {
    fixed: '{{amount}} por mês',
    perWorker: '{{amount}} por trabalhador ativo',
    minimum: 'Mínimo de {{amount}} por mês',
    upTo: 'Até {{workers, number}} trabalhadores: {{amount}}',
    above: 'Acima de {{workers, number}}: {{amount}}',
  },
};
export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    plans: typeof messages;
  }
}
