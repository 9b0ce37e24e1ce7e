const messages = {
  title: 'Clientes',
  description: 'As organizações atendidas pelo portal, do teste ao contrato.',
  customer: 'Cliente',
  create: 'Novo cliente',
  createAndInvite: 'Cadastrar e convidar',
  createOnly: 'Cadastrar cliente',
  created: 'Cliente cadastrado.',
  edit: 'Editar cliente',
  details: 'Dados do cliente',
  searchHint: 'Nome, razão social ou CNPJ',
  name: 'Nome',
  nameHint: 'Como as pessoas do cliente o veem no portal.',
  billingName: 'Razão social',
  taxId: 'CNPJ ou CPF',
  cnaes: 'Áreas de atuação (CNAE)',
  cnaesHint: 'Digite cada código, como 4721-1/02, e tecle Enter.',
  faultyCnae: '{{cnae}} não é um CNAE: são sete dígitos.',
  reseller: 'Revendedor',
  direct: 'Venda direta',
  plan: 'Plano de interesse',
  state: 'Situação',
  states: {
    trial: 'Em teste',
    active: 'Ativo',
    suspended: 'Suspenso',
    merged: 'Unificado',
  },
  period: 'Período',
  until: 'até {{day}}',
  since: 'desde {{day}}',
  activatedOn: 'Ativo desde',
  empty: 'Nenhum cliente ainda',
  next: 'Um cliente novo começa em teste, e o administrador dele recebe o convite por e-mail.',
  noReseller:
    'Seu acesso não está ligado a um revendedor ativo. Peça ao administrador da plataforma para incluir você em um.',
  firstStep: {
    title: 'Vai atender outras organizações?',
    description:
      'Comece pelos módulos, que dizem o que cada cliente pode usar. Se o portal é só da sua organização, não há nada a fazer aqui.',
    go: 'Criar módulos',
  },
  finance: {
    title: 'Contato financeiro',
    email: 'E-mail do financeiro',
    phone: 'Telefone do financeiro',
  },
  address: {
    title: 'Endereço de cobrança',
    give: 'Informar o endereço de cobrança',
    hint: 'O boleto exige endereço; o Pix, não.',
    none: 'Não informado. Sem ele não é possível emitir boleto.',
  },
  administrator: {
    title: 'Administrador principal',
    hint: 'Alguém do cliente. O convite vai só para o e-mail dessa pessoa: você não vê o código nem entra no portal do cliente.',
    name: 'Nome completo',
    cpf: 'CPF do administrador',
    email: 'E-mail do administrador',
  },
  invitation: {
    waiting: 'Aguardando o primeiro acesso',
    sent: 'O convite de {{name}} foi para {{email}}.',
    expired: 'O convite de {{name}}, enviado para {{email}}, venceu.',
    unsent:
      'Este portal não envia e-mails. Peça a quem cuida do servidor que rode "cracha recover" com o CPF do administrador e entregue a ele o link de primeiro acesso.',
    sendNow: 'O convite não foi enviado. Reenvie-o para que chegue por e-mail.',
    correct: 'Corrigir administrador',
    correctHint: 'Confirme ou corrija os dados. Com outro CPF, um link já entregue deixa de valer.',
    again: 'Reenviar convite',
    againHint: 'Confirme ou corrija os dados. O código anterior deixa de valer.',
  },
  trial: {
    title: 'Período de teste',
    hint: 'Depois do último dia, o cliente que não foi ativado fica suspenso. Nada é apagado.',
    startsOn: 'Início do teste',
    endsOn: 'Último dia do teste',
    end: 'Fim do teste',
    until: 'Em teste até {{day}}.',
    change: 'Prorrogar teste',
  },
  activation: {
    open: 'Ativar',
    title: 'Ativar {{name}}?',
    message: 'O teste termina e o serviço segue sem prazo. As faturas só começam com um contrato.',
    submit: 'Ativar cliente',
  },
  resumption: {
    open: 'Retirar suspensão',
    title: 'Reativar {{name}}?',
    message: 'A equipe do cliente volta a trabalhar na hora, e os envios agendados retomam em até 15 minutos.',
    submit: 'Reativar cliente',
    done: 'Cliente reativado.',
  },
  suspension: {
    open: 'Suspender',
    title: 'Suspender {{name}}',
    effect:
      'Equipe, convidados, links externos e envios agendados param. Os trabalhadores continuam lendo os próprios documentos e batendo ponto; o administrador principal ainda vê as faturas e exporta os dados.',
    reason: 'Motivo',
    reasonHint: 'Fica registrado. O cliente não o vê.',
    submit: 'Suspender cliente',
    done: 'Cliente suspenso.',
    by: {
      administrator: 'Suspenso em {{day}} pelo administrador da plataforma',
      reseller: 'Suspenso em {{day}} pelo revendedor',
      'trial-end': 'Suspenso em {{day}}, com o fim do teste',
      merge: 'Unificado a outro cliente em {{day}}',
    },
  },
  modules: {
    title: 'Módulos',
    change: 'Alterar módulos',
    none: 'Nenhum módulo: só empresas, trabalhadores e usuários.',
    losing: 'Saem do portal do cliente na hora: {{names}}. Os dados ficam guardados e voltam com o módulo.',
    priceStays: 'Isto não muda o preço. Para isso, faça um aditivo ao contrato.',
    operator: 'A organização que opera o portal tem sempre todos os recursos, sejam quais forem os módulos.',
  },
  unmanaged: {
    title: 'Organizações sem conta',
    description: 'Têm todos os recursos e não recebem faturas.',
    own: '{{name}} (a sua)',
    adopt: 'Abrir conta',
    effect: 'Ela passa a ser um cliente ativo, só com os módulos que você marcar.',
  },
  figures: {
    active: 'Clientes ativos',
    endingSoon: 'Testes no fim',
    endingSoonHint: 'Em até 7 dias',
    suspended: 'Suspensos',
  },
  suspended: {
    workerTitle: 'Portal só para consulta',
    worker:
      'Você continua vendo e baixando os seus documentos. Para pedir ou enviar algo, procure o RH fora do portal.',
    staffTitle: 'O serviço está suspenso',
    staff:
      'Nada foi apagado, e os trabalhadores continuam lendo os próprios documentos. O administrador principal ainda pode ver as faturas e exportar os dados.',
  },
};
export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'customer-accounts': typeof messages;
  }
}
