const messages = {
  title: 'Revendedores',
  description: 'Quem traz clientes, o que pode vender e quanto ganha sobre o que eles pagam.',
  reseller: 'Revendedor',
  create: 'Novo revendedor',
  edit: 'Editar revendedor',
  saved: 'Revendedor salvo.',
  name: 'Nome',
  taxId: 'CNPJ ou CPF',
  email: 'E-mail',
  phone: 'Telefone',
  commission: 'Comissão',
  people: 'Pessoas',
  peopleHint: 'Quem tem o papel de Revendedor, concedido em Usuários. Não veem dados de trabalhadores.',
  nobodyFree: 'Ninguém disponível com esse papel',
  nobody:
    'Ninguém entra no portal por este revendedor. Conceda o papel de Revendedor em Usuários e inclua a pessoa aqui.',
  plans: 'Planos que pode vender',
  modules: 'Módulos que pode oferecer',
  state: 'Situação',
  active: 'Ativo',
  inactive: 'Inativo',
  activeHint: 'As pessoas de um revendedor inativo não veem nada. Os clientes dele continuam funcionando.',
  empty: 'Nenhum revendedor ainda',
  next: 'Um revendedor cadastra e acompanha só os próprios clientes.',
};
export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    resellers: typeof messages;
  }
}
