export const accountsPath = '/assemat/gestao-emprestimos';
