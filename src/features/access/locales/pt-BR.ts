const messages = {
  title: 'Como você quer entrar?',
  description: 'Você pode trocar de perfil depois, no menu da sua conta.',
  profilesAt: 'Seus perfis em {{customer}}',
  otherCustomers: 'Outras organizações',
  purpose: {
    RH: 'Trabalhadores, importações e holerites',
    EMPREGADO: 'Seus holerites e avisos',
    GESTOR: 'Acompanhe sua equipe',
  },
  outbox: {
    title: 'Mensagens enviadas',
    description: 'Na demonstração, nenhum e-mail ou SMS sai do portal. O que teria sido enviado fica aqui.',
    to: 'Para {{to}}',
    back: 'Voltar ao portal',
    empty: 'Nenhuma mensagem ainda',
    emptyAdvice: 'Convide um trabalhador ou publique holerites para ver as mensagens.',
  },
  setup: {
    title: 'Configuração inicial',
    description: 'Cadastre sua organização e a primeira pessoa do RH, que vai administrar o portal.',
    customer: 'Nome da organização',
    customerHint: 'A empresa ou o grupo. Os CNPJs são cadastrados depois.',
    name: 'Seu nome completo',
    cpf: 'Seu CPF',
    email: 'Seu e-mail (opcional)',
    submit: 'Concluir e entrar',
    done: 'Este portal já foi configurado.',
    toLogin: 'Ir para o login',
    noToken: 'Este link está incompleto',
    noTokenAdvice: 'Abra o link inteiro que o Crachá exibiu no terminal ao iniciar.',
  },
  inactive: {
    title: 'Usuário inativo no sistema!',
    advice: 'Por favor, contate seu RH.',
    back: 'Voltar ao login',
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    access: typeof messages;
  }
}
