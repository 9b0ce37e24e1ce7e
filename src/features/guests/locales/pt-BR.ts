const messages = {
  title: 'Digite o código de acesso',
  description: 'Ele chegou em uma mensagem separada, ou foi entregue a você junto com o link.',
  code: 'Código de acesso',
  enter: 'Entrar',
  leave: 'Sair',
  ended: 'Sua sessão terminou. Digite o código de novo para continuar de onde parou.',
  noLink: {
    title: 'Abra o link que você recebeu',
    next: 'Esta página abre pelo link enviado por e-mail ou SMS, ou entregue a você. Se não o tem mais, peça outro a quem o enviou.',
  },
  badge: {
    name: 'Visitante',
    detail: 'Acesso por convite',
  },
};
export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    guests: typeof messages;
  }
}
