const messages = {
  title: 'Empresas',
  description:
    'Os empregadores dos seus trabalhadores. É pelo CNPJ que as planilhas e as folhas chegam à empresa certa.',
  searchHint: 'Nome ou CNPJ',
  create: 'Nova empresa',
  edit: 'Editar empresa',
  created: 'Empresa cadastrada.',
  company: 'Empresa',
  name: 'Razão social',
  tradeName: 'Nome fantasia',
  taxId: 'CNPJ ou CPF',
  taxIdHint: 'O CNPJ pode ter letras. Empregador pessoa física usa o CPF.',
  activityNumber: 'CAEPF ou CNO',
  timeZone: 'Fuso horário',
  zones: {
    'America/Sao_Paulo': 'Brasília (UTC−3)',
    'America/Manaus': 'Amazonas, MS, MT, RO e RR (UTC−4)',
    'America/Rio_Branco': 'Acre (UTC−5)',
    'America/Noronha': 'Fernando de Noronha (UTC−2)',
  },
  workers: 'Trabalhadores',
  seeWorkers: 'Ver a lista',
  empty: {
    title: 'Comece pela sua empresa',
    next: 'Bastam o CNPJ e a razão social. Depois é só importar a planilha de trabalhadores que você já tem.',
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    companies: typeof messages;
  }
}
