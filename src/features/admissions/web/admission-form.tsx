import { Text, TextInput } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { CpfInput, PhoneInput } from '../../../platform/web/inputs/identity-inputs.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { CompanySelect } from '../../imports/web/default-fields.tsx';
import { kitPermissions } from '../../kits/schemas.ts';
import { blankKitInputs, KitInputs, type KitInputValues } from '../../kits/web/kit-inputs.tsx';
import { KitSelect } from '../../kits/web/kit-select.tsx';
import { UnitFields } from '../../workers/web/contract-fields.tsx';
import { ChoiceField, FieldGroup, useFieldProps, valuesFor } from '../../workers/web/form-parts.tsx';
import { ManagerSelect } from '../../workers/web/manager-select.tsx';
import { type AdmissionInput, admissionInput, type WantedPaper } from '../schemas.ts';
import type { Admission } from './admission.ts';
import { PapersInput } from './papers-input.tsx';

const flatFields = admissionInput.omit({ papers: true, kit: true });

interface AdmissionFormProps {
  start: Partial<Admission>;
  /** Left out once they are fixed, as the CPF is. */
  papers: WantedPaper[] | undefined;
  submitLabel?: string;
  onSubmit: (input: AdmissionInput) => Promise<void>;
  onCancel: () => void;
}

export function AdmissionForm({ start, papers: first, onSubmit, ...actions }: AdmissionFormProps): ReactElement {
  const { t } = useTranslation('admissions');
  const issuesKits = usePermission(kitPermissions.issue.id);
  const [papers, setPapers] = useState(first);
  const [kit, setKit] = useState<(KitInputValues & { kitId: string }) | null>(start.kit ?? null);
  const form = useZodForm({
    schema: admissionInput,
    initialValues: valuesFor(flatFields, start),
    prepare: (values) => ({ ...values, papers, kit }),
    onSubmit,
  });
  const field = useFieldProps(form);
  const companyId = String(form.values.companyId ?? '');

  return (
    <Form form={form}>
      <FieldGroup title={t('form.hire')}>
        <FieldRow>
          <TextInput {...field('name')} required data-autofocus autoComplete="off" />
          <CpfInput {...field('cpf')} required disabled={!papers} />
          <TextInput {...field('email')} type="email" autoComplete="off" />
          <PhoneInput {...field('cellPhone')} />
        </FieldRow>
        <Text size="sm" c="dimmed">
          {t(start.id ? 'form.contactChange' : 'form.contactHint')}
        </Text>
      </FieldGroup>
      <FieldGroup title={t('job')}>
        <CompanySelect {...form.getInputProps('companyId')} value={companyId || null} required clearable />
        <FieldRow columns={3}>
          <TextInput {...field('position')} required />
          <CurrencyInput {...field('salary')} allowNegative={false} />
          <DayInput {...field('admissionDate')} required />
          <TextInput {...field('registration')} />
          <ChoiceField form={form} field="hiringRegime" />
          <TextInput {...field('legalRegime')} />
          <TextInput {...field('cbo')} inputMode="numeric" />
          <TextInput {...field('level')} />
          <TextInput {...field('workload')} />
          <UnitFields form={form} companyId={companyId} />
        </FieldRow>
        <ManagerSelect form={form} managerName={start.managerName} />
      </FieldGroup>
      {papers && (
        <FieldGroup title={t('form.papers')}>
          <PapersInput value={papers} onChange={setPapers} error={form.errors.papers} />
        </FieldGroup>
      )}
      {issuesKits && (
        <FieldGroup title={t('kit')}>
          <KitSelect
            category="admission"
            {...(companyId && { companyId })}
            description={t('form.kitHint')}
            clearable
            value={kit?.kitId ?? null}
            onChange={(kitId) => setKit(kitId ? { ...blankKitInputs, kitId } : null)}
          />
          {kit && <KitInputs kitId={kit.kitId} value={kit} onChange={(inputs) => setKit({ ...kit, ...inputs })} />}
        </FieldGroup>
      )}
      <FormActions form={form} {...actions} />
    </Form>
  );
}
