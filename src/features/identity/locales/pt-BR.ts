const messages = {
  login: {
    title: 'Acesse sua conta',
    description: 'Holerites e avisos do RH, em um só lugar.',
    login: 'CPF, e-mail ou celular',
    password: 'Senha',
    remember: 'Lembrar meu usuário',
    submit: 'Entrar',
    newHere: 'Recebeu um código do RH?',
    firstAccess: 'Primeiro acesso',
    forgotten: 'Esqueceu a senha? Peça ao RH um novo acesso.',
    expired: 'Sua sessão foi encerrada!',
    expiredAdvice: 'Entre novamente para continuar de onde parou.',
  },
  renewal: {
    title: 'Sua sessão está terminando',
    message: 'Por segurança, ela será encerrada em {{time}}. Deseja continuar?',
    limit: 'Ela chegou à duração máxima e será encerrada em {{time}}. Salve seu trabalho e entre novamente.',
    renew: 'Continuar conectado',
    dismiss: 'Agora não',
  },
  demo: {
    accounts: 'Contas de demonstração',
    fictional: 'Todos os dados são fictícios.',
    seeOutbox: 'Ver mensagens enviadas',
  },
  outbox: {
    title: 'Mensagens enviadas',
    description: 'Na demonstração, nenhum e-mail ou SMS sai do portal. O que teria sido enviado fica aqui.',
    to: 'Para {{to}}',
    back: 'Voltar ao portal',
    empty: 'Nenhuma mensagem ainda',
    emptyAdvice: 'Convide um trabalhador ou publique holerites para ver as mensagens.',
  },
  firstAccess: {
    title: 'Primeiro acesso',
    description: 'Informe seu CPF e o código que você recebeu do RH. Depois, crie sua senha.',
    cpf: 'CPF',
    code: 'Código de acesso',
    link: 'Já uso o Crachá em outra empresa',
    linkAdvice: 'Você passa a entrar nas duas com a nova senha.',
    linkLogin: 'CPF, e-mail ou celular que você já usa',
    submit: 'Criar senha e entrar',
    toLogin: 'Já tenho senha',
  },
  temporary: {
    title: 'Crie sua senha',
    description: 'A senha que o RH informou é provisória. Escolha uma que só você conheça.',
    current: 'Senha provisória',
    submit: 'Salvar senha e entrar',
  },
  change: {
    title: 'Alterar senha',
    description: 'Confirme sua senha atual e escolha a nova.',
    current: 'Senha atual',
    submit: 'Alterar senha',
    done: 'Senha alterada.',
  },
  privacy: {
    title: 'Política de privacidade',
    pending: 'Antes de continuar, veja como seus dados são tratados.',
    version: 'Versão {{version}}',
    accept: 'Li e aceito',
    decline: 'Sair sem aceitar',
  },
  setup: {
    title: 'Configuração inicial',
    description: 'Cadastre sua organização e a primeira pessoa do RH, que vai administrar o portal.',
    customer: 'Nome da organização',
    customerHint: 'A empresa ou o grupo. Os CNPJs são cadastrados depois.',
    name: 'Seu nome completo',
    cpf: 'Seu CPF',
    email: 'Seu e-mail',
    submit: 'Concluir e entrar',
    noToken: 'Este link está incompleto',
    noTokenAdvice: 'Abra o link inteiro que o Crachá exibiu no terminal ao iniciar.',
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    identity: typeof messages;
  }
}
