import { text } from '../../rules/language.ts';
import { problemsFrom } from '../problem.ts';

export const cnabProblems = problemsFrom({
  REMITTANCE_FILE: text(
    'Este é um arquivo de remessa, o que vai para o banco. Envie aqui o retorno, que se baixa no site do banco.',
    "This is a remittance, the file that goes to the bank. Send the return file, which is downloaded from the bank's site.",
    'Este es un archivo de remesa, el que va al banco. Envíe aquí el retorno, que se descarga del sitio del banco.',
  ),
  CNAB_400: text(
    'Este arquivo está no layout CNAB 400. Peça ao banco o retorno em CNAB 240.',
    'This file is in the CNAB 400 layout. Ask the bank for returns in CNAB 240.',
    'Este archivo está en el formato CNAB 400. Pida al banco el retorno en CNAB 240.',
  ),
  NO_FILE_HEADER: text(
    'A primeira linha não é o cabeçalho de um retorno CNAB 240. Baixe o arquivo de novo no banco, sem editá-lo.',
    'The first line is not the header of a CNAB 240 return. Download the file from the bank again, and do not edit it.',
    'La primera línea no es el encabezado de un retorno CNAB 240. Descargue de nuevo el archivo del banco, sin editarlo.',
  ),
  UNSUPPORTED_BANK: text(
    'Retornos de cobrança do banco {bank} não são lidos: só os do Itaú, do Banco do Brasil e da Caixa.',
    'Collection returns of bank {bank} are not read: only those of Itaú, Banco do Brasil and Caixa.',
    'Los retornos de cobranza del banco {bank} no se leen: solo los de Itaú, Banco do Brasil y Caixa.',
  ),
  UNKNOWN_BANK: text(
    'O portal não conhece o banco {bank}. O arquivo foi lido pelo padrão FEBRABAN.',
    'The portal does not know bank {bank}. The file was read by the FEBRABAN standard.',
    'El portal no conoce el banco {bank}. El archivo se leyó según el estándar FEBRABAN.',
  ),
  TRUNCATED_FILE: text(
    'O arquivo termina nesta linha, sem a linha final de totais: está incompleto. Baixe-o de novo no banco.',
    'The file ends on this line, without its closing line of totals: it is cut short. Download it from the bank again.',
    'El archivo termina en esta línea, sin la línea final de totales: está incompleto. Descárguelo de nuevo del banco.',
  ),
  LINE_LENGTH: text(
    'A linha tem {length} posições em vez de 240 e não foi lida. Baixe o arquivo de novo no banco, sem editá-lo.',
    'The line is {length} characters long instead of 240, and was not read. Download the file from the bank again, and do not edit it.',
    'La línea tiene {length} posiciones en vez de 240 y no se leyó. Descargue de nuevo el archivo del banco, sin editarlo.',
  ),
  UNREADABLE_FIELD: text(
    'As posições {from} a {to} trazem “{value}”, que não é válido ali. A linha não foi lida. Baixe o arquivo de novo no banco.',
    'Positions {from} to {to} hold “{value}”, which is not valid there. The line was not read. Download the file from the bank again.',
    'Las posiciones {from} a {to} traen “{value}”, que no es válido allí. La línea no se leyó. Descargue de nuevo el archivo del banco.',
  ),
  MISPLACED_LINE: text(
    'Esta linha está fora de lugar, ou falta uma antes dela, e não foi lida. Baixe o arquivo de novo no banco.',
    'This line is out of place, or one before it is missing, and it was not read. Download the file from the bank again.',
    'Esta línea está fuera de lugar, o falta una antes, y no se leyó. Descargue de nuevo el archivo del banco.',
  ),
  UNCLOSED_BATCH: text(
    'O lote que começa nesta linha não tem a linha de totais. Baixe o arquivo de novo no banco.',
    'The batch that starts on this line has no line of totals. Download the file from the bank again.',
    'El lote que empieza en esta línea no tiene la línea de totales. Descargue de nuevo el archivo del banco.',
  ),
  MISSING_SEGMENT: text(
    'Falta a linha seguinte deste boleto (segmento U), com os valores pagos. Ele não foi lido.',
    "This boleto's next line (segment U), with the amounts paid, is missing. It was not read.",
    'Falta la línea siguiente de este boleto (segmento U), con los importes pagados. No se leyó.',
  ),
  UNSUPPORTED_SEGMENT: text(
    'O segmento {segment} (tributos, contas de consumo ou extrato) não é lido. Linhas ignoradas: {count}.',
    'Segment {segment} (taxes, utility bills or a statement) is not read. Lines passed over: {count}.',
    'El segmento {segment} (tributos, servicios o extracto) no se lee. Líneas omitidas: {count}.',
  ),
  WRONG_LINE_COUNT: text(
    'Esta linha de totais declara {stated} linhas, mas há {found}. Faltam ou sobram linhas: baixe o arquivo de novo no banco.',
    'This line of totals states {stated} lines, but there are {found}. Lines were lost or added: download the file from the bank again.',
    'Esta línea de totales declara {stated} líneas, pero hay {found}. Faltan o sobran líneas: descargue de nuevo el archivo del banco.',
  ),
  WRONG_BATCH_COUNT: text(
    'A linha final declara {stated} lotes, mas há {found}. Baixe o arquivo de novo no banco.',
    'The closing line states {stated} batches, but there are {found}. Download the file from the bank again.',
    'La línea final declara {stated} lotes, pero hay {found}. Descargue de nuevo el archivo del banco.',
  ),
  WRONG_TOTAL: text(
    'O total do lote é {stated}, mas os pagamentos somam {found}. Baixe o arquivo de novo no banco.',
    "The batch's total is {stated}, but its payments add up to {found}. Download the file from the bank again.",
    'El total del lote es {stated}, pero los pagos suman {found}. Descargue de nuevo el archivo del banco.',
  ),
  UNKNOWN_CODE: text(
    'O portal não conhece o código {codes}, de {reference}, e nada muda por ele. Pergunte ao banco o que significa.',
    'The portal does not know code {codes}, on {reference}, and changes nothing for it. Ask the bank what it means.',
    'El portal no conoce el código {codes}, de {reference}, y nada cambia por él. Pregunte al banco qué significa.',
  ),
  NO_CODE: text(
    'O banco não informou o que houve com {reference}, e nada muda. Aguarde o próximo retorno.',
    'The bank did not say what became of {reference}, and nothing changes. Wait for the next return file.',
    'El banco no informó qué pasó con {reference}, y nada cambia. Espere el próximo retorno.',
  ),
});
