import type { ReactElement } from 'react';
import classes from './evidence.module.css';

interface FingerprintProps {
  label: string;
  sha256: string;
  hint: string;
}

/** A hash in groups that the eye can compare. Copied, it has no spaces. */
export function Fingerprint({ label, sha256, hint }: FingerprintProps): ReactElement {
  const starts = Array.from({ length: Math.ceil(sha256.length / 8) }, (_, group) => group * 8);
  return (
    <div className={classes.fingerprint}>
      <b>{label}</b>
      <code>
        {starts.map((start) => (
          <span key={start}>{sha256.slice(start, start + 8)}</span>
        ))}
      </code>
      <small>{hint}</small>
    </div>
  );
}
