import { type TextValues, text } from '../rules/language.ts';
import { type Place, type Problem, problemsFrom } from './problem.ts';

const catalogue = {
  FILE_NOT_FOUND: text(
    'Não foi possível abrir o arquivo {file}. Confira o caminho e a permissão de leitura.',
    'The file {file} could not be opened. Check its path and the permission to read it.',
    'No se pudo abrir el archivo {file}. Revise la ruta y el permiso de lectura.',
  ),
  EMPTY_FILE: text('O arquivo está vazio.', 'The file is empty.', 'El archivo está vacío.'),
  FILE_TOO_LARGE: text(
    'O arquivo é grande demais: o limite é {megabytes} MB. Divida-o em partes.',
    'The file is too large: the limit is {megabytes} MB. Split it into parts.',
    'El archivo es demasiado grande: el límite es {megabytes} MB. Divídalo en partes.',
  ),
  UNPACKED_TOO_LARGE: text(
    'O arquivo é grande demais: descompactado, passa de {megabytes} MB. Divida-o em partes.',
    'The file is too large: unpacked, it exceeds {megabytes} MB. Split it into parts.',
    'El archivo es demasiado grande: descomprimido, supera los {megabytes} MB. Divídalo en partes.',
  ),
  TOO_MANY_ROWS: text(
    'O arquivo é grande demais: o limite é {rows} linhas. Divida-o em partes.',
    'The file is too large: the limit is {rows} rows. Split it into parts.',
    'El archivo es demasiado grande: el límite es {rows} filas. Divídalo en partes.',
  ),
  DAMAGED_FILE: text(
    'O arquivo está incompleto ou corrompido. Salve-o ou baixe-o de novo e reenvie.',
    'The file is cut short or damaged. Save or download it again and resend it.',
    'El archivo está incompleto o dañado. Guárdelo o descárguelo de nuevo y reenvíelo.',
  ),
  UNCLOSED_QUOTE: text(
    'Há aspas que abrem e não fecham: o arquivo está incompleto ou tem aspas sobrando.',
    'A quotation mark opens and never closes: the file is cut short or has a stray quote.',
    'Hay comillas que se abren y no se cierran: el archivo está incompleto o le sobran comillas.',
  ),
  LOCKED_FILE: text(
    'O arquivo está protegido por senha. Salve uma cópia sem senha e envie-a.',
    'The file is locked with a password. Save a copy without the password and send that.',
    'El archivo está protegido con contraseña. Guarde una copia sin contraseña y envíela.',
  ),
  IMAGE_FILE: text(
    'O arquivo é uma imagem (foto ou digitalização). Envie a planilha ou o PDF gerado pelo sistema de folha.',
    'The file is an image (a photo or a scan). Send the spreadsheet, or the PDF that the payroll system made.',
    'El archivo es una imagen (foto o escaneo). Envíe la hoja de cálculo o el PDF generado por el sistema de nómina.',
  ),
  UNSUPPORTED_FORMAT: text(
    'Este formato de arquivo ({format}) não é aceito. Envie XLSX, XLS, CSV, o PDF da folha ou os XML do eSocial.',
    'This file format ({format}) is not accepted. Send XLSX, XLS, CSV, the payroll PDF or eSocial XML.',
    'Este formato de archivo ({format}) no se acepta. Envíe XLSX, XLS, CSV, el PDF de la nómina o los XML de eSocial.',
  ),
  ESOCIAL_FILE: text(
    'Este arquivo traz eventos do eSocial.',
    'This file holds eSocial events.',
    'Este archivo contiene eventos de eSocial.',
  ),
  BALANCES_IN_PDF: text(
    'Saldos de férias não são lidos de um PDF. Exporte o relatório como XLSX, XLS ou CSV.',
    'Vacation balances are not read from a PDF. Export the report as XLSX, XLS or CSV.',
    'Los saldos de vacaciones no se leen de un PDF. Exporte el informe como XLSX, XLS o CSV.',
  ),
  TIME_IN_PDF: text(
    'Marcações e saldos de horas não são lidos de um PDF. Envie o AFD do relógio ou uma planilha. Espelhos em PDF têm a sua própria tela.',
    "Punches and balances of hours are not read from a PDF. Send the clock's AFD or a spreadsheet. PDF timesheets have a screen of their own.",
    'Las marcaciones y los saldos de horas no se leen de un PDF. Envíe el AFD del reloj o una hoja de cálculo. Los reportes en PDF tienen su propia pantalla.',
  ),
  MIRRORS_NOT_IN_PDF: text(
    'Espelhos de ponto só são importados em PDF. Se a planilha traz marcações, envie-a na tela de marcações.',
    'Timesheets are only imported as PDF. If the spreadsheet holds punches, send it from the screen of punches.',
    'Los reportes de asistencia solo se importan en PDF. Si la hoja trae marcaciones, envíela desde la pantalla de marcaciones.',
  ),
  CLOCK_FILE: text(
    'Este é o arquivo de um relógio de ponto (AFD). Envie-o na tela de marcações.',
    "This is a time clock's file (AFD). Send it from the screen of punches.",
    'Este es el archivo de un reloj de asistencia (AFD). Envíelo desde la pantalla de marcaciones.',
  ),
  BANK_FILE: text(
    'Este é um arquivo de banco (CNAB). Envie os retornos na tela de integração bancária.',
    "This is a bank's file (CNAB). Send returns from the screen of bank integration.",
    'Este es un archivo de banco (CNAB). Envíe los retornos desde la pantalla de integración bancaria.',
  ),
  INDEX_FILE: text(
    'Este arquivo traz valores de um índice de preços. Quem os importa é o administrador do portal, na tela de índices.',
    "This file holds values of a price index. The portal's administrator imports those, on the screen of indexes.",
    'Este archivo trae valores de un índice de precios. Los importa el administrador del portal, en la pantalla de índices.',
  ),
  NOT_A_BANK_FILE: text(
    'Este não é um retorno CNAB 240. Envie o arquivo de texto (.ret) como o banco o entregou, sem compactar nem editar.',
    'This is not a CNAB 240 return. Send the text file (.ret) as the bank gave it, neither zipped nor edited.',
    'Este no es un retorno CNAB 240. Envíe el archivo de texto (.ret) tal como lo entregó el banco, sin comprimir ni editar.',
  ),
  TREATED_CLOCK_FILE: text(
    'Este é um AEJ, com o ponto já tratado. Envie o AFD, que tem as marcações originais.',
    'This is an AEJ, whose punches are already treated. Send the AFD, which has the original ones.',
    'Este es un AEJ, con las marcaciones ya tratadas. Envíe el AFD, que tiene las originales.',
  ),
  WRONG_KIND: text(
    'Um PDF não serve para cadastrar trabalhadores. Envie a lista de trabalhadores como XLSX, XLS ou CSV.',
    'A PDF cannot register workers. Send the list of workers as XLSX, XLS or CSV.',
    'Un PDF no sirve para registrar trabajadores. Envíe la lista de trabajadores como XLSX, XLS o CSV.',
  ),
};

export const fileProblem = problemsFrom(catalogue).error;

/** Stops the reading of a file that can give nothing. */
export class UnreadableFile extends Error {
  readonly problem: Problem;

  constructor(code: keyof typeof catalogue, values: TextValues = {}, place: Place = {}) {
    super(code);
    this.problem = fileProblem(code, place, values);
  }
}
