const item = (code, description, reference, earning, deduction = 0) => ({
  code,
  description,
  reference,
  earning,
  deduction,
});
const company = { companyCnpj: '12ABC34501DE35', companyName: 'AURORA EXEMPLO LTDA', period: '2026-11' };
const extras = (count) =>
  Array.from({ length: count }, (_none, at) =>
    item(String(300 + at), `CONVÊNIO LOJA ${at + 1}`, null, 0, 1000 + at * 37),
  );

export const ana = {
  ...company,
  name: "ANA LÚCIA D'ÁVILA DE SÁ",
  cpf: '12345678909',
  registration: '12',
  items: [
    item('1', 'SALÁRIO BASE', '30,00', 1_234_567),
    item('150', 'HORAS EXTRAS 50%', '10:30', 18_750),
    item('998', 'I.N.S.S.', '11,46', 0, 98_807),
    item('205', 'PENSÃO CPF 529.982.247-25', null, 0, 156_000),
    item('48', 'VALE TRANSPORTE', '6,00', 0, 905),
  ],
};

export const bruno = {
  ...company,
  name: 'Bruno Exemplo dos Santos',
  cpf: '52998224725',
  registration: '7',
  items: [item('1', 'HORAS NORMAIS', '220:00', 300_000), item('998', 'INSS', '8,29', 0, 24_858)],
};

/** Bruno's namesake, with the same pay. */
export const otherBruno = { ...bruno, cpf: '01234567890', registration: '117' };

/** Too long for one page of any layout. */
export const carla = {
  ...company,
  name: 'CARLA MENDES NOGUEIRA',
  cpf: '11144477735',
  registration: '88',
  items: [
    item('1', 'HORAS NORMAIS', '220:00', 900_000),
    item('13', '13º SALÁRIO DIFERENÇA', null, 4512),
    ...extras(44),
  ],
};

export const brunosAdvance = {
  ...bruno,
  sheetType: 'advance',
  items: [item('980', 'ADIANTAMENTO SALARIAL', '40,00', 120_000)],
};
