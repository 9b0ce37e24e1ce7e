const messages = {
  skip: 'Ir para o conteúdo',
  menu: 'Menu principal',
  openMenu: 'Abrir o menu',
  more: 'Mais',
  unread_zero: 'nenhuma não lida',
  unread_one: '{{count}} não lida',
  unread_other: '{{count}} não lidas',
  menus: {
    navigation: 'Navegação',
    notifications: 'Notificações',
    help: 'Ajuda',
    user: 'Conta de {{name}}',
  },
  myAccount: 'Minha conta',
  install: 'Instalar o aplicativo',
  toProgramme: 'Cartões e boletos',
  toPlatform: 'Administração da plataforma',
  switchProfile: 'Acessar como {{role}}',
  switchCustomer: 'Trocar de organização',
  theme: {
    label: 'Tema',
    light: 'Claro',
    dark: 'Escuro',
    auto: 'Automático',
  },
  palette: {
    open: 'Ir para…',
    hint: 'Digite uma tela, um nome ou um CPF',
    results: 'Resultados',
    searchIn: 'Buscar “{{search}}” em {{list}}',
    nothing: 'Nenhuma tela com esse nome.',
  },
  failure: {
    title: 'Não foi possível abrir esta tela',
    description: 'Verifique sua internet e recarregue a página.',
    reload: 'Recarregar',
  },
  offline: {
    title: 'Sem conexão com o portal',
    description: 'Seus documentos não ficam guardados neste aparelho. Verifique sua internet para abri-los.',
    retry: 'Tentar de novo',
  },
  visitEnded: {
    title: 'A visita terminou',
    message: 'O tempo acabou ou o acesso foi retirado. Você voltou à sua própria área.',
  },
  notAllowed: {
    title: 'Acesso não permitido',
    permission: {
      reason: 'Seu perfil não inclui esta tela',
      advice: 'Se você precisa dela, solicite a liberação ao RH.',
    },
    visit: {
      reason: 'Esta tela é pessoal',
      advice: 'Só a própria pessoa pode abri-la, por isso ela fica fechada durante a visita.',
    },
    home: 'Voltar ao início',
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    shell: typeof messages;
  }
}
