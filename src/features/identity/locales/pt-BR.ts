const messages = {
  login: {
    notSetUp: 'Este portal ainda não foi configurado',
    notSetUpAdvice: 'Abra o link que o Crachá exibiu no terminal ao iniciar.',
    title: 'Acesse sua conta',
    description: 'Holerites e avisos do RH, em um só lugar.',
    login: 'CPF, e-mail ou celular',
    password: 'Senha',
    noLogin: 'Informe seu CPF, e-mail ou celular.',
    noPassword: 'Informe sua senha.',
    remember: 'Lembrar meu usuário',
    submit: 'Entrar',
    verify: 'Verificar um documento assinado',
    followReport: 'Acompanhar um relato à ouvidoria',
    newHere: 'Recebeu um código do RH?',
    firstAccess: 'Primeiro acesso',
    forgotten: 'Esqueceu a senha? Peça ao RH um novo acesso.',
    expired: 'Sua sessão foi encerrada!',
    expiredAdvice: 'Entre novamente para continuar de onde parou.',
    recover: 'Esqueci a senha',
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
    limited: '{{name}} · somente {{company}}',
    fictional: 'Todos os dados são fictícios.',
    seeOutbox: 'Ver mensagens enviadas',
    hire: 'Pessoa em admissão',
    hireDetail: 'Preenche a ficha pelo celular, sem cadastro',
    signer: 'Testemunha de fora',
    signerDetail: 'Assina por link e código, sem cadastro',
    several: '{{name}} · {{customers}} organizações',
  },
  firstAccess: {
    title: 'Primeiro acesso',
    description: 'Informe seu CPF e o código que você recebeu do RH. Depois, crie sua senha.',
    cpf: 'CPF',
    code: 'Código de acesso',
    link: 'Já uso o Crachá em outra empresa',
    linkAdvice: 'Você passa a entrar nas duas com a nova senha.',
    linkPassword: 'Senha que você já usa',
    submit: 'Criar senha e entrar',
    toLogin: 'Já tenho senha',
    linkCode: 'Código do autenticador ou de recuperação',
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
    versionOf: 'Versão {{version}}, publicada em {{day}}',
    contact: 'Para falar sobre seus dados com {{customer}}',
  },
  proof: {
    title: 'Confirme sua senha',
    description: 'Por segurança, precisamos saber que é você quem está aí.',
    submit: 'Confirmar',
  },
  adminLogin: {
    title: 'Administração do portal',
    description: 'Entre com sua senha e, em seguida, o código do autenticador.',
    notOne: 'Não administra o portal?',
    toLogin: 'Acesse sua conta',
    forgotten: 'Esqueceu a senha? Peça um novo acesso a outro administrador ou a quem cuida do servidor.',
  },
  inactive: {
    title: 'Usuário inativo no sistema!',
    advice: 'Por favor, contate seu RH.',
  },
  captcha: {
    solving: 'Fazendo a verificação contra robôs…',
    failed: 'Não foi possível fazer a verificação contra robôs',
    insecure:
      'Ela só funciona em endereços que começam com https://. Abra o portal pelo endereço seguro, ou avise quem o administra.',
    slow: 'Ela demorou demais neste aparelho. Tente de novo, sem sair desta tela.',
  },
  exits: {
    switchCustomer: 'Trocar de organização',
    youAreAt: 'Você está em {{customer}}',
  },
  sentCode: {
    title: 'Digite o código',
    sentTo: 'Enviamos um código de 6 dígitos para {{address}}. Ele pode levar alguns instantes para chegar.',
    label: 'Código recebido',
    sendAgain: 'Enviar de novo',
    sentAgain: 'Enviamos outro código.',
    onlyLatest: 'Só o mais recente vale.',
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    identity: typeof messages;
  }
}
