import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import type { RecordState } from '../schemas.ts';
import { type ImportSummary, recordCount } from './import.ts';
import classes from './state-tabs.module.css';

const tabOrder: RecordState[] = ['held', 'ready', 'published', 'unchanged', 'dismissed', 'undone'];

const statesOf = ({ counts }: ImportSummary): RecordState[] => tabOrder.filter((state) => counts[state] > 0);

/**
 * The state that the review shows, to be given to its list as `query: { state }`; undefined means every record.
 * It opens on what is held, and leaves a tab that has run empty.
 */
export function useShownState(source: ImportSummary): RecordState | undefined {
  const [{ show }] = useSearchParams();
  const states = statesOf(source);
  if (states.length === 1) return states[0];
  if (show === 'all') return undefined;
  return states.find((state) => state === show) ?? states.find((state) => state === 'held');
}

/** One tab for each state that has records. `useShownState` reads the choice. */
export function StateTabs({ source }: { source: ImportSummary }): ReactElement {
  const { t } = useTranslation('imports');
  const language = useLanguage();
  const [, changeParams] = useSearchParams();
  const shown = useShownState(source);
  const states = statesOf(source);
  const tabs = states.length > 1 ? [...states, undefined] : states;

  return (
    <fieldset className={classes.tabs} aria-label={t('tabs.label')}>
      {tabs.map((state) => (
        <button
          key={state ?? 'all'}
          type="button"
          aria-pressed={state === shown}
          data-state={state}
          onClick={() => changeParams({ show: state ?? 'all', reason: null })}
        >
          {t(`tabs.${state ?? 'all'}`)}{' '}
          <span>{(state ? source.counts[state] : recordCount(source)).toLocaleString(language)}</span>
        </button>
      ))}
    </fieldset>
  );
}
