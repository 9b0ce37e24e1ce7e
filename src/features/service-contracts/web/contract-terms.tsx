import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { priceIndexFacts } from '../../../rules/price-index.ts';
import { PricingText } from '../../plans/web/pricing-text.tsx';
import type { ShownContract, ShownTerms } from '../schemas.ts';
import { namesOf, useWords } from './words.ts';

function TermsDescriptions({ plan, pricing, customReportPrice, modules }: ShownTerms): ReactElement {
  const { t } = useTranslation('service-contracts');
  const { reportPrice } = useWords();
  return (
    <>
      <Description label={t('plan')}>{plan.name}</Description>
      <Description label={t('customReport')}>{reportPrice(customReportPrice)}</Description>
      <Description label={t('price')} wide>
        <PricingText pricing={pricing} />
      </Description>
      <Description label={t('modules')} wide>
        {namesOf(modules)}
      </Description>
    </>
  );
}

export function ContractTerms({ contract }: { contract: ShownContract }): ReactElement {
  const { t } = useTranslation('service-contracts');
  const { period } = useWords();
  const { terms, dueDay, priceIndex, neverLower, adjustsAutomatically, notes } = contract;
  return (
    <Section title={t('terms')}>
      <DescriptionList>
        <TermsDescriptions {...terms} />
        <Description label={t('period')}>{period(contract)}</Description>
        <Description label={t('dueDay')}>{dueDay}</Description>
        <Description label={t('index')}>{priceIndex ? priceIndexFacts[priceIndex].name : t('noIndex')}</Description>
        {priceIndex && (
          <>
            <Description label={t('negativeIndex')}>{t(neverLower ? 'keepsPrice' : 'lowersPrice')}</Description>
            <Description label={t('application')}>{t(adjustsAutomatically ? 'automatically' : 'byHand')}</Description>
          </>
        )}
        {notes && (
          <Description label={t('notes')} wide>
            {notes}
          </Description>
        )}
      </DescriptionList>
    </Section>
  );
}

export function FirstTerms({ terms }: { terms: ShownTerms }): ReactElement {
  const { t } = useTranslation('service-contracts');
  return (
    <Section title={t('firstTerms')}>
      <DescriptionList>
        <TermsDescriptions {...terms} />
      </DescriptionList>
    </Section>
  );
}
