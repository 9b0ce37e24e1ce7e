import type { Translation } from '../../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'How can we help?',
  rate: 'Rate Crachá',
  privacyPolicy: 'Privacy policy',
  apiDocument: 'API document (OpenAPI)',
  newTab: 'Opens in another tab',
  shortcuts: {
    title: 'Keyboard shortcuts',
    palette: 'Go to a screen, or search',
    help: 'Open this help',
    close: 'Close a menu or a dialog',
    move: 'Move to the next field or button',
  },
  answers: {
    findPayslip: {
      question: 'Where do I see and download my payslip?',
      answer:
        'The latest is on Home, and all of them are under Payslips. Open one and choose “Download PDF” at the end of the page.',
    },
    disagree: {
      question: 'An amount is wrong. What do I do?',
      answer:
        'Open the payslip, say that you do not agree, and tell what you saw. HR answers on the same page, and you are told.',
    },
    agree: {
      question: 'What happens when I agree?',
      answer:
        'The date, the time, your internet address (IP) and the exact version that you saw are recorded. You cannot change the answer here afterwards.',
    },
    askForSomething: {
      question: 'How do I ask for a vacation, or change my details?',
      answer:
        'Under Requests, choose “New request” and what you need. There you follow each step and, if it is sent back, correct it and send it again.',
    },
    forgotPunch: {
      question: 'I forgot to punch. What now?',
      answer:
        'In Time clock, open the day and tap “Adjust”. Give the time and the reason. It counts once it is approved.',
    },
    signDocument: {
      question: 'How do I sign a document?',
      answer:
        'In Sign, open the document, read it to the end and confirm with the code or your password. If something is wrong, send it back with the reason.',
    },
    handIn: {
      question: 'HR asked for a document. How do I send it?',
      answer: 'In Documents, open the Pending tab, choose the request and photograph the paper with your phone.',
    },
    collectSignatures: {
      question: 'How do I collect signatures?',
      answer:
        'In Documents, send a PDF for signing and choose who signs. For contracts and terms that repeat, make a template and issue it from Kits.',
    },
    proveIt: {
      question: 'I need proof for a lawsuit. Where is it?',
      answer:
        'In Evidence bundles, choose the person and the period. A bundle can be checked without Crachá, and also comes as numbered PDFs.',
    },
    startClock: {
      question: 'How do I start keeping time?',
      answer:
        'In Schedules, make a schedule and assign it to workers. Then send the clock’s AFD file in Imports, or allow punching by phone from the Time-clock hub.',
    },
    teamClock: {
      question: 'How do I see who is missing a punch?',
      answer: 'The Time-clock hub shows, the same day, who in the team lacks a punch, was absent or had a short rest.',
    },
    talkToHr: {
      question: 'How do I ask HR a question?',
      answer:
        'Under Talk to HR, start a conversation. You can attach photos and documents, and you are told when they answer.',
    },
    reportAnonymously: {
      question: 'Can I report something without giving my name?',
      answer:
        'Yes, under Ombudsman and contacts, if the company has appointed a handler. You get a code to read the answers, even without signing in. Keep it: it cannot be recovered.',
    },
    chooseNotifications: {
      question: 'How do I choose the notifications that I get?',
      answer:
        'Under Notifications, open the preferences and choose the channels for each subject. Security notices cannot be switched off.',
    },
    approve: {
      question: 'How do I approve a request?',
      answer:
        'Requests opens on what waits for you. Open one and approve it, or send it back with a reason. Nobody approves their own request.',
    },
    standIn: {
      question: 'Who approves while I am away?',
      answer:
        'Under Stand-ins, name the person and the period. They decide in your place, and the history shows both names.',
    },
    flows: {
      question: 'How do I set who approves each request?',
      answer:
        'Under Approval flows, set the steps for each type of request. With no flow, HR deals with it directly. Changing a flow does not disturb what is under way.',
    },
    doubleVacations: {
      question: 'How do I avoid paying vacations double?',
      answer:
        "Home counts who is close to the deadline. Under Vacations, see each person's deadlines and schedule individual or collective vacations.",
    },
    announce: {
      question: 'How do I tell everyone, and know who read it?',
      answer:
        'Under Notices, write the text, choose the audience, and publish now or at a set time. The notice shows who has read it, and lets you remind the others.',
    },
    openOmbudsman: {
      question: 'How do I open the ombudsman channel?',
      answer:
        'Under Ombudsman access, a main administrator appoints those who read reports. Until then nobody can send one, and no profile gives that access.',
    },
    forgotPassword: {
      question: 'What if I forget my password?',
      answer:
        'If you have confirmed an e-mail or a cell phone under My account, recover it from the sign-in page. If not, ask HR for new access.',
    },
    publish: {
      question: 'How do I publish the month’s payslips?',
      answer:
        'Under Imports, send the PDF or spreadsheet from your payroll system. Check who gets what, then publish at once or at a set time. Until then no worker sees anything.',
    },
    correct: {
      question: 'How do I correct a published payslip?',
      answer:
        'Open the payslip and publish a correction. The earlier version is kept, and the worker confirms the new one.',
    },
    firstAccess: {
      question: 'How do I give access to someone with no e-mail?',
      answer:
        'Under Workers, select the people and print their first-access codes. Each signs in with their CPF and code, and chooses a password.',
    },
    colleagues: {
      question: 'How do I add a colleague in HR?',
      answer:
        'Under Access and security, add the user and choose their access profile and companies. You can grant only what you hold yourself.',
    },
    letSupportIn: {
      question: 'How do I let support in?',
      answer:
        'On the users’ screen, under Access and security, make a support token and hand it to whoever is helping you. It lasts up to 72 hours and can be revoked at any time.',
    },
    teamPay: {
      question: 'May I see my team’s payslips?',
      answer:
        'Only if HR puts that permission in your profile. Payslips then appears in the menu, with your team alone.',
    },
    otherProfile: {
      question: 'I have another role. How do I switch?',
      answer:
        'Open the menu with your initials, at the top of the screen. Your other roles and organizations are listed there.',
    },
    viewAs: {
      question: 'How do I view the system as someone else?',
      answer:
        'Find the person among the users, choose the role and give a reason. The visit is read-only, lasts 30 minutes, and goes into the organization’s trail under your name.',
    },
    unlockUser: {
      question: 'A user has lost their authenticator. What now?',
      answer: 'Make sure of who is asking, find them among the users, and reset their two-step verification.',
    },
    enterCustomer: {
      question: 'How do I enter an organization?',
      answer:
        'Ask its HR for a support token and give it on Home. Each entry lasts up to an hour, and the token then serves only you.',
    },
    supportLimits: {
      question: 'What can I do in there?',
      answer:
        'Read what the person who let you in can see, and amend companies and workers. You cannot publish payslips or change anyone’s access. It all goes into the organization’s trail under your name.',
    },
    payPayroll: {
      question: 'How do I pay the payroll?',
      answer:
        "Under Pay salaries, open the payroll that HR published, create the batch and send it for approval. Once someone else approves, make the remittance, upload the file on the bank's site and bring back the return, which confirms each payment.",
    },
    approveBatch: {
      question: 'Why can I not approve a batch?',
      answer:
        'Whoever created, changed or submitted a batch cannot approve it. Someone else in finance does, with an unused code from their authenticator app. If its date has passed or any data changed, send the batch back for changes.',
    },
    failedPayment: {
      question: 'The bank denied a payment. What now?',
      answer:
        "Under Reprocess, see why and use Mend and send again, with the record's data or another account. That makes a new batch, with its own approval and remittance.",
    },
    paidElsewhere: {
      question: "I paid on the bank's site. How do I record it?",
      answer:
        'Under Pay salaries or Pay benefits, open the month and use Record as paid elsewhere, with the date and the receipts. Those documents then go in no other batch.',
    },
    correctedAfterPaying: {
      question: 'What if HR corrects a payslip that is already paid?',
      answer:
        'If the amount went up, a new batch offers only the difference. If it went down, the overpayment shows under To pay and is settled with HR: Crachá does not collect it.',
    },
    findPayment: {
      question: 'Where is the receipt of my payment?',
      answer:
        'Under Payments, open the month and tap Download the receipt. It lists the payments that your employer made or recorded through the portal.',
    },
    borrow: {
      question: 'How do I ask for a loan?',
      answer:
        'If your company is a partner of the association, join under My membership and open Simulate a loan. You see the instalment and the total cost before you ask. Your company learns only the amount to deduct, never the reason.',
    },
    startLending: {
      question: 'What does it take to start lending?',
      answer:
        "Fill in Settings and publish the terms, invite companies under Partner companies, and add the Lending rules. Each company's HR has to accept the invitation.",
    },
    missedInstalment: {
      question: 'What if payroll does not deduct an instalment?',
      answer:
        'When the company publishes its payslips, the portal checks each deduction. What is missing shows under Pending payments, and the member is told to pay by boleto or Pix.',
    },
    bringCustomer: {
      question: 'How do I add a customer?',
      answer:
        "Under Customers, give its CNPJ, modules and main administrator. That person is invited by e-mail, and the trial begins. You do not see the customer's workers.",
    },
    billCustomer: {
      question: 'When is a customer billed?',
      answer:
        'On the 1st, for the month that ended, if it has a contract. For an earlier month, use Invoices. Billing the same month again makes no second invoice.',
    },
    loadCards: {
      question: 'How do I load cards?',
      answer:
        'Order the cards, link each to a worker, and fund a balance by boleto or Pix. Then, under Loads, type the amounts or send a spreadsheet.',
    },
    authenticator: {
      question: 'What if I lose my authenticator?',
      answer:
        'When signing in, use one of your recovery codes or have a code sent to a confirmed contact. With neither, ask an administrator of the portal.',
    },
    account: {
      question: 'How do I change my password or contacts?',
      answer:
        'Open the menu with your initials and choose My account. Two-step verification and your open sessions are there too.',
    },
    session: {
      question: 'Why did my session end?',
      answer:
        'To protect your data, it lasts 40 minutes. Two minutes before the end, the portal asks whether you want to go on.',
    },
  },
} satisfies Translation<typeof portuguese>;
