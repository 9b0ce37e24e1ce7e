export { demoDeductions } from './demo.ts';
export { type DemoItem, demoItems, demoPayroll } from './demo-payroll.ts';
export { bodyOf, payslipImport, payslipIntake } from './payslip-import.ts';
export { payslipKind } from './payslip-kind.ts';
export { typePayslip } from './type-payslip.ts';
