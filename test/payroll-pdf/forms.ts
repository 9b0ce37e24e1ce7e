// Payslips as typed reports, each after a kind of system, written from descriptions. All are Bruno's for November
// 2026, with 3.000,00 earned in two items and 248,58 deducted in one.

export const forms = {
  'federal civil service': `
                   COMPROVANTE DE RENDIMENTOS - FOLHA NORMAL
                   UNIVERSIDADE FEDERAL DE EXEMPLO
SIGLA DA UPAG     UF     REG. JURÍDICO     SITUAÇÃO FUNCIONAL       SIGLA DA UORG
PROGEP            SP     EST               ATIVO PERMANENTE         DCOMP
NOME DO SERVIDOR                           MAT. SIAPE      IDENT. ÚNICA
BRUNO EXEMPLO DOS SANTOS                   0000007         012345678
CARGO/EMPREGO                              CLASSE     REF/PADRÃO/NÍVEL     FUNÇÃO
ASSISTENTE EM ADMINISTRACAO                D          404                  ***
DEPENDENTE S.F.   DEPENDENTE IR    A.T.S.(%)    CPF                MÊS/ANO PAGAMENTO
00                01               00           529.982.247-25     NOV 2026
TIPO            DISCRIMINAÇÃO                              PRAZO             VALOR
RENDIMENTOS     VENCIMENTO BASICO                                         2.800,00
                AUXILIO-ALIMENTACAO                                         200,00
DESCONTOS       CONT. PLANO SEGURIDADE SOCIAL              001              248,58
                IMPOSTO DE RENDA                                              0,00
BASE CÁLCULO DO TETO    BASE CÁLCULO DO I.R.    DEPÓSITO FGTS    BRUTO       DESCONTO    LÍQUIDO
0,00                    2.551,42                0,00             3.000,00    248,58      2.751,42`,

  'town hall': `
PREFEITURA MUNICIPAL DE EXEMPLO                         Recibo de Pagamento de Salário
Praça Quinze de Novembro, 10                            Mês/Ano      Folha
CNPJ: 11.222.333/0001-81                                11/2026      Mensal
Matrícula   Nome                            CPF               PIS/PASEP        Admissão
7           BRUNO EXEMPLO DOS SANTOS        529.982.247-25    120.12345.67-2   10/09/2018
Cargo Atual                   Vínculo                  Divisão
0012 - MOTORISTA              Estatutário              02.04 - SECRETARIA DE SAUDE
Cód.   Descrição                        Referência      Vencimentos       Descontos
001    SALARIO BASE                        30.00D          2.800,00
012    ADIC. TEMPO SERVICO                  5.00%            200,00
919    PREVIDENCIA - INSS                   9.00                             248,58
Mensagem                                            Total Vencimentos   Total Descontos
PARABENS AOS ANIVERSARIANTES DO MES                          3.000,00            248,58
Banco: 001  Ag: 1234  C/C: 55555-1                  Valor Líquido              2.751,42
Salário Base    Base Previdência    Base FGTS    Valor FGTS    Base IRRF
2.800,00        3.000,00            0,00         0,00          2.751,42`,

  'outsourced payroll': `
Demonstrativo de Pagamento                                AURORA EXEMPLO S.A.
                                                          CNPJ 11.222.333/0001-81
Funcionário                                   Mês/Ano       Data de Crédito
000007 - BRUNO EXEMPLO DOS SANTOS             11 / 2026     05/12/2026
Cargo                      Salário            CPF              Dep. IR    Dep. SF
ANALISTA PLENO             2.800,00           529.982.247-25   1          0
Conta     Qtde.v1     Descrição                     Vencimentos        Descontos
0010        30,00     Salário                          2.800,00
0450                  Ajuda de Custo                     200,00
5500                  INSS Normal                                         248,58
                      BASE / OUTROS
9010                  Base INSS                        3.000,00
9020                  FGTS Depósito                      240,00
                      T O T A I S                      3.000,00           248,58
                      L Í Q U I D O   A   R E C E B E R                 2.751,42`,

  'enterprise suite': `
AURORA EXEMPLO S.A.                        D e m o n s t r a t i v o   d e   P a g a m e n t o
CNPJ : 11.222.333/0001-81                  Período : 11/2026    01.11.2026 - 30.11.2026
No. Pessoal : 00000007   BRUNO EXEMPLO DOS SANTOS             CPF : 529.982.247-25
Área RH : BR01 Matriz            Centro de custo : 4711       Admissão : 10.09.2018
Rubrica salarial                  Período     Qtd.       Proventos      Descontos      Outros
M010 Salário mensal               11/2026    30,00        2.800,00
M450 Ajuda de custo               10/2026                   200,00
/314 Contr. INSS Remuneração      11/2026     9,00                         248,58
/121 Base FGTS                                                                       3.000,00
Total                                                     3.000,00         248,58
Líqüido                                                                  2.751,42`,

  'earnings, advantages and informative items': `
0001 - AURORA EXEMPLO LTDA                                 Demonstrativo de Pagamento
CNPJ: 11.222.333/0001-81                                   Cálculo Mensal   Ref.: 11/2026
Colaborador: 7   BRUNO EXEMPLO DOS SANTOS                  C.P.F.: 529.982.247-25
Cargo: 0045 CONTADOR                                       Local: 1.02 Financeiro
Evento   Tp   Descrição                       Referência             Valor
1        01   Horas Normais                    220:00             2.800,00
450      02   Ajuda de Custo                                        200,00
300      04   FGTS                               8,00               240,00
302      03   INSS                               9,00               248,58
Proventos:  2.800,00   Vantagens:  200,00   Descontos:  248,58   Líquido:  2.751,42`,

  'fields in a grid': `
                    DEMONSTRATIVO DE PAGAMENTO DE SALÁRIO
Matrícula        Nome
000007           BRUNO EXEMPLO DOS SANTOS
Função                           Data de Admissão       Endereço
OPERADOR DE MAQUINAS             10/09/2018             RUA DAS FLORES 10
Bairro            CEP            Cidade                 UF
CENTRO            01001-000      SAO PAULO              SP
PIS               CPF            Identidade     Data Crédito    Dep. Sal. Fam.    Dep. IRRF
12012345672       52998224725    12.345.678     05/12/2026      0                 1
Salário/Cálculo   Competência    Razão Social                   CNPJ
2.800,00          11/2026        AURORA EXEMPLO LTDA            11.222.333/0001-81
Cód.    Descrição                          Ref.        Proventos       Descontos
0002    DIAS TRABALHADOS                  30,00         2.800,00
0450    AJUDA DE CUSTO                     0,00           200,00
0003    INSS                               9,00                           248,58
Base para FGTS        FGTS do mês           Total de Proventos
3.000,00              240,00                3.000,00
Base Cál. IRRF        Pensão Alim. Judicial   Total de Descontos
2.751,42              0,00                    248,58
Sal. Contribuição INSS                      Líquido a Receber
3.000,00                                    2.751,42`,

  'accounting office': `
Recibo de Pagamento de Salário                             NOVEMBRO/2026
0123 AURORA EXEMPLO LTDA
AV BRASIL, 100 - SAO PAULO - SP
11.222.333/0001-81
Código  Nome do Funcionário              CBO      Emp.  Local  Depto.  Setor  Seção  Fl.
00007   BRUNO EXEMPLO DOS SANTOS         4110-10  0123  0      001     0      0      1
        AUXILIAR DE ESCRITORIO           CPF: 529.982.247-25   Adm: 10/09/2018
Cód.    Descrição                        Referência     Vencimentos      Descontos
5       Salário                               30,00        2.800,00
450     Ajuda de Custo                                       200,00
91005   INSS                                9,0000                          248,58
                                                  Total de Vencimentos  Total de Descontos
                                                           3.000,00         248,58
                                                  Valor Líquido  ->       2.751,42
DECLARO TER RECEBIDO A IMPORTÂNCIA LÍQUIDA DISCRIMINADA NESTE RECIBO
____/____/____           ______________________________
DATA                     BRUNO EXEMPLO DOS SANTOS`,

  'vacation receipt': `
                         AVISO E RECIBO DE FÉRIAS
Empresa: AURORA EXEMPLO LTDA                       CNPJ: 11.222.333/0001-81
Nome do Empregado: BRUNO EXEMPLO DOS SANTOS        Registro: 7     CPF: 529.982.247-25
Período Aquisitivo: 01/01/2025 a 31/12/2025        Período de Gozo: 16/11/2026 a 05/12/2026
Faltas não justificadas      Salário Base          Média de Variáveis     Base de Cálculo
0                            2.800,00              0,00                   2.800,00
PROVENTOS                                          DESCONTOS
Férias               20 dias      2.250,00         INSS Férias        9,00%       248,58
1/3 Constitucional                  750,00
Total de Proventos                3.000,00         Total de Descontos             248,58
                                                   Líquido a Receber            2.751,42
Recebi de AURORA EXEMPLO LTDA a importância de R$ 2.751,42 (dois mil setecentos e cinquenta e um reais
e quarenta e dois centavos), por motivo das minhas férias.
São Paulo, 13 de outubro de 2026`,

  'a partner’s pay': `
RECIBO DE PRÓ-LABORE                               Referente ao mês de Novembro de 2026
Fonte Pagadora: AURORA EXEMPLO LTDA                CNPJ nº 11.222.333/0001-81
Beneficiário: BRUNO EXEMPLO DOS SANTOS             CPF nº 529.982.247-25
Código: 7
Discriminação                                  Valor (R$)
Pró-labore .................................     2.800,00
Ajuda de custo .............................       200,00
Total bruto ................................     3.000,00
INSS retido ................................       248,58
Valor líquido ..............................     2.751,42`,

  'mailer with a bank slip': `
Empregador                                    Empregado
AURORA EXEMPLO LTDA                           BRUNO EXEMPLO DOS SANTOS
CNPJ 11.222.333/0001-81                       CPF 529.982.247-25   Mat. 7
Holerite de novembro de 2026
Vencimentos
Cód   Descrição                     Qtd          Valor
1     Salário                        30       2.800,00
450   Ajuda de custo                            200,00
                          Subtotal            3.000,00
Descontos
Cód   Descrição                     Qtd          Valor
998   INSS                                      248,58
                          Subtotal              248,58
Valor líquido a ser creditado                 2.751,42
Comprovante de depósito
Favorecido: BRUNO EXEMPLO DOS SANTOS          CPF: 529.982.247-25
Banco: 341    Agência: 0921    Conta: 24583-3     Valor: 2.751,42`,

  'titles on the right of the lists': `
AURORA EXEMPLO LTDA - CNPJ: 11.222.333/0001-81 - Contracheque 11/2026
Func.: 7 - BRUNO EXEMPLO DOS SANTOS CPF: 529.982.247-25 Cargo: VENDEDOR
Cód  Proventos            Ref.      Valor    Cód  Descontos            Ref.     Valor
1    SALARIO             30,00   2.800,00    998  INSS                 9,00    248,58
450  AJUDA DE CUSTO                200,00
Total de Proventos:              3.000,00    Total de Descontos:               248,58
Base INSS: 3.000,00  Base FGTS: 3.000,00     Líquido do Mês ====>            2.751,42`,
};

/** As typed, or with each run of text set in a proportional font at its column and figures kept to the right. */
export function formMarks(form, { proportional }) {
  return form.split('\n').flatMap((line, at) => {
    const y = 30 + at * 11;
    if (!proportional) return line ? [{ x: 20, y, text: line, font: 'Courier', size: 8 }] : [];
    return [...line.matchAll(/\S+(?: \S+)*/g)].map(({ 0: text, index }) => {
      const isFigure = /^[\d.]+,\d+$/.test(text);
      return {
        x: 20 + 5.4 * (index + (isFigure ? text.length : 0)),
        y,
        text,
        font: 'Helvetica',
        size: 7.5,
        align: isFigure && 'right',
      };
    });
  });
}
