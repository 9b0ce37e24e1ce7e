const messages = {
  list: {
    title: 'Documentos para assinar',
    description:
      'Leia cada documento até o fim e assine, ou devolva com o motivo. Depois da última assinatura, baixe aqui a sua via.',
  },
  none: {
    title: 'Nenhum documento espera a sua assinatura',
    next: 'Ver os meus documentos',
  },
  privacy: {
    title: 'Política de privacidade',
    pending: 'Olá, {{name}}. Antes de abrir os documentos, veja como os seus dados são tratados.',
    signing:
      'Ao assinar, ficam registrados no documento o seu nome, CPF, data, hora, endereço IP e navegador. Os demais signatários recebem esse registro.',
    contact: 'Encarregado de dados de {{customer}}',
    version: 'Versão {{version}}',
    accept: 'Li e estou ciente',
  },
  invitations: {
    title: 'Signatários externos',
    description: 'Quem assina por link e código de acesso, sem cadastro no portal.',
    back: 'Assinaturas',
    search: 'Nome do signatário',
    empty: 'Nenhum signatário externo',
    emptyNext: 'Eles aparecem aqui quando um documento é enviado para a assinatura de alguém de fora.',
  },
  field: {
    signer: 'Signatário',
    document: 'Documento',
    link: 'Link de acesso',
    email: 'E-mail',
    phone: 'Celular',
    documents: 'Documentos deste convite',
    pending: 'Aguardam a assinatura',
    privacy: 'Aceite da política de privacidade',
    issuedAt: 'Emitido em',
    expiresAt: 'Vale até',
    openedAt: 'Última entrada',
    handedOverBy: 'Entregue por',
  },
  pass: {
    none: 'Sem link',
    sent: 'Enviado',
    handedOver: 'Entregue em mãos',
    expired: 'Vencido',
    about:
      'O link abre só os documentos deste envio e vale por {{days}} dias, contados de novo a cada lembrete e quando a via selada fica pronta.',
    unreachable:
      'Nada é enviado a este signatário: ele não tem e-mail nem celular por um canal configurado. O link e o código precisam ser entregues em mãos, por quem tem essa permissão, e a assinatura será simples.',
  },
  obstacle: {
    'not-called': 'Não há link a emitir: a vez deste signatário ainda não chegou, ou a assinatura foi cancelada.',
    'out-of-reach':
      'O link deste signatário abre documentos que você não pode gerenciar, ou um documento seu. Outra pessoa do RH precisa cuidar dele.',
  },
  send: {
    action: 'Enviar novo link',
    message: '{{name}} recebe um novo link e um novo código. Os anteriores deixam de valer.',
    done: 'Link e código a caminho',
  },
  handOver: {
    action: 'Entregar em mãos',
    message:
      'Você verá um novo link e um novo código, uma única vez, e os anteriores deixam de valer. As evidências dirão que você os viu. A assinatura será simples, a menos que {{name}} confirme com um código recebido no próprio e-mail ou celular.',
    confirm: 'Mostrar link e código',
    title: 'Entregue a {{name}}',
    advice: 'Passe o link e o código por meios diferentes: por exemplo, o link por mensagem e o código de viva voz.',
    code: 'Código de acesso',
  },
  revoke: {
    action: 'Cancelar link',
    message:
      'Todos os links de {{name}} param de funcionar agora. O próximo lembrete envia outro ao mesmo contato: se o contato está errado, substitua o signatário no documento.',
    done: 'Link cancelado',
  },
};
export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'outside-signers': typeof messages;
  }
}
