// Stored events outlive the program that wrote them, so a word unknown here is shown as it was stored.

type Names = Readonly<Record<string, string | undefined>>;

export const actNames: Names = {
  read: 'abriu o documento',
  agreed: 'concordou',
  disputed: 'contestou',
  answered: 'respondeu pelo RH',
  sent: 'enviou',
};

export const credentialNames: Names = {
  'set-up': 'Configuração inicial do portal',
  invitation: 'Convite por e-mail',
  'first-access-slip': 'Código impresso de primeiro acesso',
  'temporary-password': 'Senha temporária',
};

export const detailNames: Names = {};

export const valueNames: Names = { true: 'sim', false: 'não' };
