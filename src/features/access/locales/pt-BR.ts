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
