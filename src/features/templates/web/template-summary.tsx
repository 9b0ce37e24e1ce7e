import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { PdfViewer } from '../../../platform/web/pdf/pdf-viewer.tsx';
import { linesIn } from '../body.ts';
import { fieldName } from '../fields.ts';
import type { Template } from './template.ts';

/** For whoever may not change the template: its settings, and its words without their form. */
export function TemplateSummary({ template }: { template: Template }): ReactElement {
  const { t } = useTranslation('templates');
  const language = useLanguage();
  const { name, number, content, asked } = template.design;
  return (
    <Section>
      <DescriptionList>
        <Description label={t('field.type')}>{template.typeName}</Description>
        <Description label={t('field.mode')}>{t(`mode.${template.mode}`)}</Description>
        <Description label={t('field.company')}>
          {template.companyId ? template.companyName : t('everyCompany')}
        </Description>
      </DescriptionList>
      {content.kind === 'pdf' ? (
        <PdfViewer path={`/api/v1/templates/${template.id}/file?version=${number}`} label={name} />
      ) : (
        <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {linesIn(content.body, (field) => `[${fieldName(field, asked)[language]}]`).join('\n\n')}
        </Text>
      )}
    </Section>
  );
}
