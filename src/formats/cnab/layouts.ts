import { day, digits, exact, taxId, words } from './codec.ts';

// Positions that no field names are blank. A field named `zeros…` is one that we never fill.

export const start = { bank: digits(1, 3), batch: digits(4, 7), type: digits(8, 8) };
export const recordTypes = { fileHeader: '0', batchHeader: '1', detail: '3', batchTrailer: '5', fileTrailer: '9' };
export const directions = { remittance: '1', return: '2' };

const record = (type: keyof typeof recordTypes) => ({ ...start, type: digits(8, 8, recordTypes[type]) });
export const detail = (segment: string) => ({
  ...record('detail'),
  sequence: digits(9, 13),
  segment: exact(14, 14, segment),
});

export const occurrences = exact(231, 240);

const holder = {
  holderKind: digits(18, 18),
  holderTaxId: taxId(19, 32),
  agency: digits(53, 57),
  account: digits(59, 70),
  holderName: words(73, 102),
};
const itauHolder = { ...holder, accountDigit: exact(72, 72) };
const febrabanHolder = { ...holder, agreement: exact(33, 52), agencyDigit: exact(58, 58), accountDigit: exact(71, 71) };

export const fileHeader = {
  ...record('fileHeader'),
  bankName: words(103, 132),
  direction: digits(143, 143, directions.remittance),
  madeOn: day(144, 151),
  madeAt: digits(152, 157),
};

export const paymentBatchHeader = {
  ...record('batchHeader'),
  ...holder,
  operation: exact(9, 9, 'C'),
  paymentType: digits(10, 11),
  form: digits(12, 13),
  batchVersion: digits(14, 16),
  street: words(143, 172),
  streetNumber: digits(173, 177),
  complement: words(178, 192),
  city: words(193, 212),
  zip: digits(213, 220),
  state: words(221, 222),
};

export const transfer = {
  ...detail('A'),
  movement: digits(15, 17),
  clearing: digits(18, 20),
  payeeBank: digits(21, 23),
  payeeName: words(44, 73),
  reference: exact(74, 93),
  date: day(94, 101),
  amount: digits(120, 134),
  effectiveDate: day(155, 162),
  effectiveAmount: digits(163, 177),
  tedPurpose: exact(220, 224),
  notice: digits(230, 230),
  occurrences,
};
const payeeAccount = { payeeAgency: digits(24, 28), payeeAccount: digits(30, 41) };
const payee = { ...detail('B'), payeeKind: digits(18, 18), payeeTaxId: taxId(19, 32) };

export const boletoPayment = {
  ...detail('J'),
  movement: digits(15, 17),
  barcode: digits(18, 61),
  payeeName: words(62, 91),
  dueDate: day(92, 99),
  faceValue: digits(100, 114),
  discount: digits(115, 129),
  interest: digits(130, 144),
  date: day(145, 152),
  amount: digits(153, 167),
  zeros: digits(168, 182),
  reference: exact(183, 202),
  occurrences,
};

export const boletoParties = {
  ...detail('J'),
  movement: digits(15, 17),
  variant: digits(18, 19, '52'),
  holderKind: digits(20, 20),
  holderTaxId: taxId(21, 35),
  holderName: words(36, 75),
  payeeKind: digits(76, 76),
  payeeTaxId: taxId(77, 91),
  payeeName: words(92, 131),
  zerosForGuarantor: digits(132, 147),
};

export const authentication = { ...detail('Z'), authentication: exact(15, 78) };

export const batchTrailer = { ...record('batchTrailer'), lines: digits(18, 23) };
export const paymentBatchTrailer = { ...batchTrailer, total: digits(24, 41), zeros: digits(42, 59) };
export const fileTrailer = { ...record('fileTrailer'), batches: digits(18, 23), lines: digits(24, 29) };
const paddedFileTrailer = { ...fileTrailer, zeros: digits(30, 35) };

const itauTransfer = {
  ...transfer,
  currency: exact(102, 104, 'REA'),
  zerosForIspb: digits(105, 112),
  pixKind: digits(113, 114),
  zeros: digits(115, 119),
  bankNumber: exact(135, 149),
  zerosForDocument: digits(198, 203),
  payeeTaxId: taxId(204, 217),
};

const sispag = {
  fileHeader: { ...fileHeader, ...itauHolder, layoutVersion: digits(15, 17), zeros: digits(158, 171) },
  batchHeader: { ...paymentBatchHeader, ...itauHolder, statementTexts: exact(33, 36) },
  transfer: { ...itauTransfer, ...payeeAccount, payeeAccountDigit: exact(43, 43), statementText: exact(178, 181) },
  /** The CPF is in segment A already. */
  payee: null,
  pix: itauTransfer,
  pixKey: { ...payee, keyType: exact(15, 16), key: exact(128, 227) },
  boleto: { ...boletoPayment, bankNumber: exact(216, 230) },
  boletoParties,
  batchTrailer: paymentBatchTrailer,
  fileTrailer,
};

const febrabanTransfer = {
  ...transfer,
  ...payeeAccount,
  payeeAgencyDigit: exact(29, 29),
  payeeAccountDigit: exact(42, 42),
  currency: exact(102, 104, 'BRL'),
  zeros: digits(105, 119),
  bankNumber: exact(135, 154),
};

const febraban = {
  fileHeader: {
    ...fileHeader,
    ...febrabanHolder,
    fileSequence: digits(158, 163),
    layoutVersion: digits(164, 166),
    zeros: digits(167, 171),
  },
  batchHeader: { ...paymentBatchHeader, ...febrabanHolder, debitsAccount: digits(223, 224, '01') },
  transfer: febrabanTransfer,
  payee: {
    ...payee,
    zerosForNumber: digits(63, 67),
    zerosForZip: digits(118, 125),
    zerosForAmounts: digits(128, 210),
    zerosForNotice: digits(226, 240),
  },
  pix: febrabanTransfer,
  pixKey: { ...payee, keyType: exact(15, 17), key: exact(128, 226), zeros: digits(227, 240) },
  boleto: { ...boletoPayment, bankNumber: exact(203, 222), currencyCode: digits(223, 224, '09') },
  boletoParties: { ...boletoParties, movement: digits(16, 17) },
  batchTrailer: { ...paymentBatchTrailer, zerosForDebitNotice: digits(60, 65) },
  fileTrailer: paddedFileTrailer,
};

export const paymentRecords = { 'itau-sispag': sispag, febraban };

const title = {
  movement: digits(16, 17),
  agency: digits(18, 22),
  account: digits(24, 35),
  accountDigit: exact(37, 37),
  wallet: digits(38, 40),
  ourNumber: digits(41, 48),
  ourNumberDigit: digits(49, 49),
};

/** Itaú's. Its returns put amounts and dates where FEBRABAN does. */
export const collectionRecords = {
  fileHeader: {
    ...fileHeader,
    ...itauHolder,
    zerosForSequence: digits(158, 163),
    version: digits(164, 166, '040'),
    zerosForDensity: digits(167, 171),
    zeros: digits(226, 228),
  },
  batchHeader: {
    ...record('batchHeader'),
    operation: exact(9, 9, 'R'),
    service: digits(10, 11, '01'),
    zeros: digits(12, 13),
    version: digits(14, 16, '030'),
    holderKind: digits(18, 18),
    holderTaxId: taxId(19, 33),
    agency: digits(54, 58),
    account: digits(60, 71),
    accountDigit: exact(73, 73),
    holderName: words(74, 103),
    zerosForSequence: digits(184, 191),
    madeOn: day(192, 199),
    zerosForCreditDate: digits(200, 207),
  },
  title: {
    ...detail('P'),
    ...title,
    zeros: digits(58, 62),
    documentNumber: words(63, 72),
    dueDate: day(78, 85),
    amount: digits(86, 100),
    zerosForCollector: digits(101, 106),
    documentKind: digits(107, 108, '99'),
    accepted: exact(109, 109, 'N'),
    issuedOn: day(110, 117),
    zerosForInterestAndDiscount: digits(118, 195),
    reference: exact(196, 220),
    neverProtest: digits(221, 221, '3'),
    zerosForTerms: digits(222, 239),
  },
  payer: {
    ...detail('Q'),
    movement: digits(16, 17),
    payerKind: digits(18, 18),
    payerTaxId: taxId(19, 33),
    payerName: words(34, 63),
    street: words(74, 113),
    district: words(114, 128),
    zip: digits(129, 136),
    city: words(137, 151),
    state: words(152, 153),
    zerosForGuarantor: digits(154, 169),
    zeros: digits(210, 212),
  },
  answer: {
    ...detail('T'),
    ...title,
    dueDate: day(74, 81),
    amount: digits(82, 96),
    reference: exact(106, 130),
    payerName: words(149, 178),
    fee: digits(199, 213),
    reasons: exact(214, 221),
  },
  settlement: {
    ...detail('U'),
    movement: digits(16, 17),
    interest: digits(18, 32),
    discount: digits(33, 47),
    rebate: digits(48, 62),
    zerosForIof: digits(63, 77),
    paid: digits(78, 92),
    net: digits(93, 107),
    occurredOn: day(138, 145),
    creditedOn: day(146, 153),
  },
  batchTrailer: { ...batchTrailer, zeros: digits(24, 115) },
  fileTrailer: paddedFileTrailer,
};

export const febrabanAnswer = { ourNumber: exact(38, 57), reasons: exact(214, 223) };
